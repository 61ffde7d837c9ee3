#include "site/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "analysis/advice/advice.hpp"
#include "analysis/diagnosis/render.hpp"
#include "core/report/json.hpp"
#include "core/report/repeat.hpp"
#include "probes/catalog/catalog.hpp"
#include "site/pool.hpp"

namespace glproof::site {

using nlohmann::json;

namespace {

std::string promise_words(const engine::Check& feature, Api api) {
  std::string promised = feature.promised.describe(api);
  const std::string optional = feature.optional.describe(api);
  // Beside a promise, desktop GL's many ways of merely allowing a feature would be noise.
  if (optional.empty() || optional == promised || (!promised.empty() && !is_es(api))) return promised;
  if (promised.empty()) return "The driver, if it accepts: it is free to decline under " + optional;
  return fmt::format("{}. Left to the driver under {}", promised, optional);
}

}  // namespace

double rounded(double value) { return std::strtod(fmt::format("{:.4g}", value).c_str(), nullptr); }

json catalog_part() {
  Pool texts;
  json checks = json::array();
  for (const engine::Check& feature : catalog::checks()) {
    json row{texts.number_of(feature.wording.what), texts.number_of(feature.wording.remedy)};
    for (const Api api : all_apis) row.push_back(texts.number_of(promise_words(feature, api)));
    checks.push_back(std::move(row));
  }
  return {{"texts", texts.texts()}, {"checks", checks}};
}

std::string detail_part(const report::Report& report) {
  const auto has_results = [](const auto& context) { return !context.checks.empty() || !context.benchmarks.empty(); };
  if (std::ranges::none_of(report.contexts, has_results)) return "";
  json contexts = json::array();
  for (const report::Context& context : report.contexts) {
    json results = json::object();
    const auto add = [&](const auto& verdicts) {
      for (const auto& [name, verdict] : verdicts) {
        json result = report::encode(verdict);
        result.erase("status");  // The index has it, and most checks have nothing else.
        if (is_fault(verdict.status)) result["repeat"] = report::repeat_command(report, context, name);
        if (!result.empty()) results[name] = std::move(result);
      }
    };
    add(context.checks);
    add(context.benchmarks);
    contexts.push_back({{"results", std::move(results)}, {"advice", advice::advise(context)}});
  }
  return report::dump_json({{"tool", report.tool.version},
                            {"diagnosis", as_json(diagnosis::diagnose(report), report, diagnosis::Evidence::without)},
                            {"labels", report.labels},
                            {"missing", report.missing_contexts},
                            {"contexts", std::move(contexts)}});
}

}  // namespace glproof::site
