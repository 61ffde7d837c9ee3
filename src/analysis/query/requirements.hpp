#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/base/api.hpp"

namespace glproof::query {

inline constexpr std::size_t max_needs = 10'000;

/// The range that a limit, a measured value or a speed must lie in.
struct Bounds {
  std::optional<double> at_least, at_most;

  [[nodiscard]] bool are_given() const { return at_least || at_most; }

  [[nodiscard]] bool hold_for(double value) const {
    return value >= at_least.value_or(value) && value <= at_most.value_or(value);
  }
};

struct Need {
  enum class Kind { check, extension, limit, version, all_of, first_of };
  Kind kind = Kind::check;
  std::string label;    ///< The name that the file gives it, or else a description.
  std::string subject;  ///< The check, extension, limit or lowest version.
  Bounds bounds;
  std::vector<Need> parts;
};

constexpr std::array<std::string_view, 6> names_of(Need::Kind /*tag*/) {
  return {"check", "extension", "limit", "version", "all_of", "first_of"};
}

struct Requirements {
  std::string name;
  std::vector<Api> apis;  ///< Empty allows any.
  std::vector<Need> needs;
};

/// Reads the text of a requirements file. Throws InputError with the place and the cause.
Requirements parse_requirements(std::string text, const std::string& default_name);

}  // namespace glproof::query
