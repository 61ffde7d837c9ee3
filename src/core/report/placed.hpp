#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/report/report.hpp"

namespace glproof::report {

/// A value of a JSON file that people write, with its place for messages. Each member throws InputError.
struct Placed {
  const nlohmann::json& value;
  std::string place;

  [[noreturn]] void refuse(const std::string& cause) const;
  void expect(bool holds, std::string_view wanted) const;

  /// Without space around it.
  [[nodiscard]] std::string text() const;

  /// It may be in quotes.
  [[nodiscard]] double number() const;

  [[nodiscard]] std::vector<Placed> items() const;

  /// The members of an object whose keys are the writer's own.
  [[nodiscard]] ByName<Placed> entries() const;

  /// The members by lower-case key. An unknown key is refused, as ignoring it would drop a wish without a word.
  [[nodiscard]] ByName<Placed> members(const std::vector<std::string>& keys) const;
};

/// The parser keeps only the last of two equal keys. This throws InputError for them, ending in `advice`.
void refuse_repeated_keys(std::string_view text, std::string_view advice);

}  // namespace glproof::report
