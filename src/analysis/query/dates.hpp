#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace glproof::query {

/// When the reports behind a share were made. Old and new devices differ too much to leave that unsaid.
struct Dates {
  std::string first, last;  ///< Days; empty if no report has one.
  std::size_t undated = 0;

  void add(const std::string& created);

  /// "dated 2013-11-02 to 2024-08-30, and 3 undated"
  [[nodiscard]] std::string as_text() const;
  [[nodiscard]] nlohmann::json as_json() const;
};

}  // namespace glproof::query
