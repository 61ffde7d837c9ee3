#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

namespace glproof {

// An enum whose values count from zero gets its public spellings from a function `names_of(Enum)` in its namespace.

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  const auto names = names_of(Enum{});
  const auto found = std::find(names.begin(), names.end(), name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace glproof
