#include "analysis/diagnosis/gaps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "analysis/diagnosis/labels.hpp"
#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::diagnosis {
namespace {

bool asks_for_every_api(const report::Selection& asked) {
  const auto is_asked = [&](Api api) { return std::ranges::count(asked.apis, api) > 0; };
  return asked.apis.empty() || std::ranges::all_of(native_apis, is_asked) || std::ranges::all_of(web_apis, is_asked);
}

bool is_about_users_shader(const report::Report& report) {
  return std::ranges::any_of(report.contexts, [](const report::Context& context) {
    return !context.checks.empty() && report::is_users_shader(context.checks.begin()->first);
  });
}

std::size_t checks_never_tried(const report::Report& report) {
  return std::ranges::count_if(catalog::checks(), [&](const engine::Check& check) {
    return std::ranges::none_of(report.contexts,
                                [&](const report::Context& context) { return context.checks.contains(check.name()); });
  });
}

}  // namespace

std::vector<std::string> gaps_in(const report::Report& report) {
  const report::Selection asked = report.selection.value_or(report::Selection{.checks = true});
  std::vector<std::string> gaps;
  if (report.partial) gaps.emplace_back("The run was interrupted, so the report is partial.");
  if (!asked.filters.empty())
    gaps.push_back(
        fmt::format("The run was filtered: it tried only what matches {}.", word_list(asked.filters, 4, "or")));
  if (!asked.checks) gaps.emplace_back("The run only timed benchmarks, and made no checks.");
  if (is_about_users_shader(report)) gaps.emplace_back("The run tried one shader, and none of the driver's checks.");
  if (const std::size_t absent = gaps.empty() ? checks_never_tried(report) : 0; absent > 0) {
    const bool is_older = !report.tool.version.empty() && report.tool.version != GLPROOF_VERSION;
    gaps.push_back(fmt::format("The report{} lacks {} of this release.",
                               is_older ? fmt::format(" is from glproof {}, and", report.tool.version) : "",
                               counted(absent, "check")));
  }
  if (!asks_for_every_api(asked)) gaps.push_back(fmt::format("The run was limited to {}.", api_list(asked.apis)));
  return gaps;
}

}  // namespace glproof::diagnosis
