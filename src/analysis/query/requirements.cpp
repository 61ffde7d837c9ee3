#include "analysis/query/requirements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"

namespace glproof::query {
namespace {

using nlohmann::json;

/// A value of the file, with its place for messages.
struct Placed {
  const json& value;
  std::string place;

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(place.empty() ? cause : fmt::format("at {}: {}", place, cause));
  }

  void expect(bool holds, std::string_view wanted) const {
    if (!holds) refuse(fmt::format("expected {}, found {:.60}", wanted, report::dump_json(value)));
  }

  [[nodiscard]] std::string text() const {
    expect(value.is_string(), "a string");
    return boost::trim_copy(value.get<std::string>());
  }

  [[nodiscard]] std::vector<Placed> items() const {
    expect(value.is_array() && !value.empty(), "a list of one or more");
    std::vector<Placed> items;
    for (const json& item : value) items.push_back({item, fmt::format("{}[{}]", place, items.size())});
    return items;
  }

  /// The members by lower-case key. An unknown key is refused, as ignoring it would drop a need without a word.
  [[nodiscard]] report::ByName<Placed> members(const std::vector<std::string>& keys) const {
    expect(value.is_object(), "an object");
    report::ByName<Placed> members;
    for (const auto& [given, item] : value.items()) {
      const std::string key = lower_case(given);
      if (key == "description" || key == "comment") continue;
      if (std::ranges::count(keys, key) == 0) {
        refuse(fmt::format("unknown key \"{:.60}\"; did you mean \"{}\"?", given, nearest_name(key, keys)));
      }
      members.emplace(key, Placed{item, place.empty() ? key : place + '.' + key});
    }
    return members;
  }
};

std::string describe(const Need& need) {
  std::vector<std::string> labels;
  for (const Need& part : need.parts) labels.push_back(part.label);
  if (need.kind == Need::Kind::all_of) return fmt::format("{}", fmt::join(labels, " and "));
  if (need.kind == Need::Kind::first_of) return fmt::format("{}", fmt::join(labels, ", or "));
  std::string label = need.subject;
  if (need.bounds.at_least) label += fmt::format(" >= {}", *need.bounds.at_least);
  if (need.bounds.at_most) label += fmt::format(" <= {}", *need.bounds.at_most);
  return label;
}

std::optional<double> read_bound(const report::ByName<Placed>& members, std::string_view key) {
  const auto found = members.find(key);
  if (found == members.end()) return std::nullopt;
  const json& given = found->second.value;
  const json number = given.is_string() ? json::parse(given.get<std::string>(), nullptr, false) : given;
  found->second.expect(number.is_number(), "a number");
  return number.get<double>();
}

Need read_need(const Placed& source, std::size_t& count) {
  if (++count > max_needs) source.refuse(fmt::format("more than the limit of {} needs", max_needs));
  const auto members =
      source.members({"name", "check", "extension", "limit", "at_least", "at_most", "all_of", "first_of"});
  const auto is_kind = [](const auto& member) { return from_name<Need::Kind>(member.first).has_value(); };
  if (std::ranges::count_if(members, is_kind) != 1) {
    source.refuse(fmt::format("a need has exactly one of {}", fmt::join(names_of(Need::Kind{}), ", ")));
  }
  const auto& [kind, body] = *std::ranges::find_if(members, is_kind);
  Need need{.kind = *from_name<Need::Kind>(kind),
            .bounds = {read_bound(members, "at_least"), read_bound(members, "at_most")}};
  if ((need.kind == Need::Kind::limit) != (need.bounds.at_least || need.bounds.at_most)) {
    source.refuse(R"("limit" goes together with "at_least" or "at_most")");
  }
  if (need.kind == Need::Kind::all_of || need.kind == Need::Kind::first_of) {
    for (const Placed& item : body.items()) need.parts.push_back(read_need(item, count));
  } else {
    need.subject = body.text();
  }
  need.label = members.contains("name") ? members.at("name").text() : describe(need);
  return need;
}

Api read_api(const Placed& source) {
  const auto api = from_name<Api>(lower_case(source.text()));
  source.expect(api.has_value(), fmt::format("one of {}", fmt::join(names_of(Api{}), ", ")));
  return *api;
}

Requirements read_requirements(const Placed& source) {
  if (!source.value.is_object() || source.value.contains("schema_version")) {
    source.refuse(R"(not a requirements file, which comes before the reports and is an object with "needs")");
  }
  const auto members = source.members({"name", "api", "needs"});
  if (!members.contains("needs")) source.refuse(R"("needs" is missing)");
  Requirements requirements;
  if (members.contains("name")) requirements.name = members.at("name").text();
  if (members.contains("api")) {
    const Placed& apis = members.at("api");
    for (const Placed& api : apis.value.is_string() ? std::vector{apis} : apis.items()) {
      requirements.apis.push_back(read_api(api));
    }
  }
  std::size_t count = 0;
  for (const Placed& item : members.at("needs").items()) requirements.needs.push_back(read_need(item, count));
  return requirements;
}

/// The parser keeps only the last of two equal keys, which would turn two needs into one.
void refuse_repeated_keys(std::string_view text) {
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int /*depth*/, json::parse_event_t event, const json& value) {
    if (event == json::parse_event_t::object_start) open_objects.emplace_back();
    if (event == json::parse_event_t::object_end) open_objects.pop_back();
    if (event == json::parse_event_t::key && !open_objects.back().insert(lower_case(value.get<std::string>())).second) {
      throw InputError(fmt::format("the key {:.60} stands twice in one object; give each need its own braces",
                                   report::dump_json(value)));
    }
    return true;
  };
  std::ignore = json::parse(text, watch);
}

}  // namespace

Requirements parse_requirements(std::string text, const std::string& default_name) {
  text = report::bare_json(std::move(text));
  Requirements requirements = read_requirements({report::parse_json(text), ""});
  refuse_repeated_keys(text);
  if (requirements.name.empty()) requirements.name = default_name;
  return requirements;
}

}  // namespace glproof::query
