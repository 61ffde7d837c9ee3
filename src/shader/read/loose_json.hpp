#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/report/placed.hpp"

// Other hosts' JSON, where a key that glproof does not know is no mistake.
namespace glproof::shader {

/// In any letter case. Null counts as absent.
inline std::optional<report::Placed> member_of(const report::Placed& object, std::string_view key) {
  for (const auto& [name, member] : object.entries()) {
    if (lower_case(name) == lower_case(key) && !member.value.is_null()) return member;
  }
  return std::nullopt;
}

/// A number too comes as text. Empty if it is absent.
inline std::string text_of(const report::Placed& object, std::string_view key) {
  const auto member = member_of(object, key);
  if (!member) return "";
  if (member->value.is_number()) return fmt::format("{}", member->number());
  return member->value.is_boolean() ? member->value.dump() : member->text();
}

inline bool is_true(const report::Placed& object, std::string_view key) {
  const std::string text = lower_case(text_of(object, key));
  return !text.empty() && text != "false" && text != "no" && text != "0" && text != "0.0";
}

inline std::vector<report::Placed> list_of(const report::Placed& object, std::string_view key) {
  const auto member = member_of(object, key);
  return !member || (member->value.is_array() && member->value.empty()) ? std::vector<report::Placed>()
                                                                        : member->items();
}

/// A number, true or false, or a list of them or of such lists.
inline std::vector<double> numbers_in(const report::Placed& source) {
  if (source.value.is_boolean()) return {source.value.get<bool>() ? 1.0 : 0.0};
  if (!source.value.is_array()) return {source.number()};
  std::vector<double> numbers;
  for (const report::Placed& item : source.items()) {
    for (const double number : numbers_in(item)) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace glproof::shader
