#pragma once

#include <map>
#include <string>
#include <string_view>

#include "analysis/gate/pairing.hpp"

// What all the runs of each side made of each result.
namespace glproof::gate {

struct Tally {
  std::size_t runs = 0, passes = 0;   ///< A user's shader passes by running.
  std::size_t wrong = 0, deaths = 0;  ///< `broken`; `crash` and `timeout`.
  std::string_view success;
  std::map<std::string_view, std::string> failures;  ///< A detail for each outcome other than `pass`.
  std::optional<report::Release> release;            ///< The oldest that has the result.

  [[nodiscard]] std::size_t faults() const { return wrong + deaths; }

  /// "pass", "untried", "crash in 1 of 3 runs".
  [[nodiscard]] std::string outcomes() const;
};

struct Record {
  Tally base, candidate;
  Half half = Half::checks;
  /// One side's release of glproof has this result, and a whole run of another release that asked for it has not.
  bool is_in_one_release = false;
};

std::map<std::string_view, Record> records_of(const Pairing& pairing);

}  // namespace glproof::gate
