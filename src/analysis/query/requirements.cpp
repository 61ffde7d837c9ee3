#include "analysis/query/requirements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "core/report/placed.hpp"
#include "core/spec/capabilities.hpp"

namespace glproof::query {
namespace {

using report::Placed;

std::string describe(const Need& need) {
  std::vector<std::string> labels;
  for (const Need& part : need.parts) labels.push_back(part.label);
  if (need.kind == Need::Kind::all_of) return fmt::format("{}", fmt::join(labels, " and "));
  if (need.kind == Need::Kind::first_of) return fmt::format("{}", fmt::join(labels, ", or "));
  if (need.kind == Need::Kind::version) return "version >= " + need.subject;
  std::string label = need.subject;
  if (need.bounds.at_least) label += fmt::format(" >= {}", *need.bounds.at_least);
  if (need.bounds.at_most) label += fmt::format(" <= {}", *need.bounds.at_most);
  return label;
}

std::optional<double> read_bound(const report::ByName<Placed>& members, std::string_view key) {
  const auto found = members.find(key);
  return found == members.end() ? std::nullopt : std::optional(found->second.number());
}

Need read_need(const Placed& source, std::size_t& count) {
  if (++count > max_needs) source.refuse(fmt::format("more than the limit of {} needs", max_needs));
  const auto members =
      source.members({"name", "check", "extension", "limit", "version", "at_least", "at_most", "all_of", "first_of"});
  const auto is_kind = [](const auto& member) { return from_name<Need::Kind>(member.first).has_value(); };
  if (std::ranges::count_if(members, is_kind) != 1) {
    source.refuse(fmt::format("a need has exactly one of {}", fmt::join(names_of(Need::Kind{}), ", ")));
  }
  const auto& [kind, body] = *std::ranges::find_if(members, is_kind);
  Need need{.kind = *from_name<Need::Kind>(kind),
            .bounds = {read_bound(members, "at_least"), read_bound(members, "at_most")}};
  if (need.kind != Need::Kind::check && (need.kind == Need::Kind::limit) != need.bounds.are_given()) {
    source.refuse(R"("limit" goes together with "at_least" or "at_most", which only "check" may have too)");
  }
  if (need.kind == Need::Kind::all_of || need.kind == Need::Kind::first_of) {
    for (const Placed& item : body.items()) need.parts.push_back(read_need(item, count));
  } else if (need.kind == Need::Kind::version) {
    need.subject = body.value.is_number() ? fmt::format("{:.1f}", body.value.get<double>()) : body.text();
    const spec::Version version = spec::parse_version(need.subject);
    body.expect(need.subject == fmt::format("{}.{}", version.major, version.minor), R"(a version such as "3.1")");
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

}  // namespace

Requirements parse_requirements(std::string text, const std::string& default_name) {
  text = report::bare_json(std::move(text));
  Requirements requirements = read_requirements({report::parse_json(text), ""});
  report::refuse_repeated_keys(text, "give each need its own braces");
  if (requirements.name.empty()) requirements.name = default_name;
  return requirements;
}

}  // namespace glproof::query
