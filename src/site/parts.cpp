#include "site/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "analysis/advice/advice.hpp"
#include "analysis/diagnosis/render.hpp"
#include "core/report/json.hpp"
#include "core/report/repeat.hpp"

namespace glproof::site {

using nlohmann::json;

double rounded(double value) { return std::strtod(fmt::format("{:.4g}", value).c_str(), nullptr); }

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

                            {"missing", report.missing_contexts},
                            {"contexts", std::move(contexts)}});
}

}  // namespace glproof::site
