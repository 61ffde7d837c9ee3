#pragma once

#include <array>
#include <string>
#include <vector>

#include "analysis/identity/identity.hpp"
#include "analysis/query/dates.hpp"
#include "analysis/query/reasons.hpp"
#include "analysis/query/requirements.hpp"
#include "analysis/query/spelling.hpp"

namespace glproof::query {

/// How well a need is met, from worst to best.
enum class Outcome { unmet, unknown, claimed, verified };

constexpr std::array<std::string_view, 4> names_of(Outcome /*tag*/) {
  return {"unmet", "unknown", "claimed", "verified"};
}

constexpr bool is_met(Outcome outcome) { return outcome >= Outcome::claimed; }

enum class Trust { claims, verified_only };

/// The alternative of a `first_of` that a device would take.
struct Choice {
  const Need* among;
  std::size_t taken;
  bool may_do_better;  ///< An earlier alternative is unknown.
};

/// One report against the requirements, in its best context.
struct Judgement {
  std::string file;
  identity::Identity identity;
  std::string model;
  std::optional<Api> api;  ///< Absent if the report has no context of an allowed API.
  Outcome outcome = Outcome::unknown;
  std::vector<Outcome> needs;  ///< For each of Requirements::needs; empty without a context.
  std::vector<Choice> choices;
};

struct Coverage {
  const Requirements& requirements;
  std::vector<Judgement> reports;
  std::vector<std::string> warnings;
  Dates dates;
  std::vector<std::vector<Reason>>
      reasons;  ///< Of the first report, for each of its `needs`. None for one that is met.

  [[nodiscard]] std::size_t count(Outcome outcome) const;
  [[nodiscard]] std::size_t met() const { return count(Outcome::claimed) + count(Outcome::verified); }
};

/// Judges reports one by one. The requirements must outlive it, and the coverage.
class CoverageMeter {
 public:
  CoverageMeter(const Requirements& requirements, Trust trust);

  void add(const report::Report& report, std::string file = "");

  /// Throws InputError for a misspelt check or limit.
  Coverage finish();

 private:
  Coverage coverage_;
  Trust trust_;
  Spelling spelling_;
};

/// The coverage of one report. Throws InputError for a misspelt check or limit.
Coverage coverage_of(const Requirements& requirements, const report::Report& report);

std::string as_text(const Coverage& coverage);
std::string as_json(const Coverage& coverage);

}  // namespace glproof::query
