#include "core/report/placed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"

namespace glproof::report {

void Placed::refuse(const std::string& cause) const {
  throw InputError(place.empty() ? cause : fmt::format("at {}: {}", place, cause));
}

void Placed::expect(bool holds, std::string_view wanted) const {
  if (!holds) refuse(fmt::format("expected {}, found {:.60}", wanted, dump_json(value)));
}

std::string Placed::text() const {
  expect(value.is_string(), "a string");
  const std::string text = without_trailing_space(value.get_ref<const std::string&>());
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

double Placed::number() const {
  const nlohmann::json number = value.is_string() ? nlohmann::json::parse(text().substr(0, 64), nullptr, false) : value;
  expect(number.is_number(), "a number");
  return number.get<double>();
}

std::vector<Placed> Placed::items() const {
  expect(value.is_array() && !value.empty(), "a list of one or more");
  std::vector<Placed> items;
  for (const nlohmann::json& item : value) items.push_back({item, fmt::format("{}[{}]", place, items.size())});
  return items;
}

ByName<Placed> Placed::entries() const {
  expect(value.is_object(), "an object");
  ByName<Placed> entries;
  for (const auto& [key, item] : value.get_ref<const nlohmann::json::object_t&>())
    entries.emplace(key, Placed{item, place.empty() ? key : place + '.' + key});
  return entries;
}

ByName<Placed> Placed::members(const std::vector<std::string>& keys) const {
  ByName<Placed> members;
  for (const auto& [given, item] : entries()) {
    const std::string key = lower_case(given);
    if (key == "description" || key == "comment") continue;
    if (std::ranges::count(keys, key) == 0) {
      refuse(fmt::format("unknown key \"{:.60}\"; did you mean \"{}\"?", given, nearest_name(key, keys)));
    }
    members.emplace(key, Placed{item.value, place.empty() ? key : place + '.' + key});
  }
  return members;
}

void refuse_repeated_keys(std::string_view text, std::string_view advice) {
  using Event = nlohmann::json::parse_event_t;
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int /*depth*/, Event event, const nlohmann::json& value) {
    if (event == Event::object_start) open_objects.emplace_back();
    if (event == Event::object_end) open_objects.pop_back();
    if (event == Event::key && !open_objects.back().insert(lower_case(value.get<std::string>())).second) {
      throw InputError(fmt::format("the key {:.60} stands twice in one object; {}", dump_json(value), advice));
    }
    return true;
  };
  std::ignore = nlohmann::json::parse(text, watch);
}

}  // namespace glproof::report
