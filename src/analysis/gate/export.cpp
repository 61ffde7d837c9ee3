#include "analysis/gate/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/gate/known_failures.hpp"
#include "analysis/gate/runs.hpp"
#include "analysis/stats/estimate.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"

namespace glproof::gate {
namespace {

struct Speed {
  double median, lowest, highest;
  std::size_t runs;
};

/// The other tools keep one line a name, so a name holds everything that must start a new one.
report::ByName<Speed> speeds_by_line(std::span<const report::Report> reports) {
  report::ByName<std::vector<double>> lines;
  for (const auto& [target, runs] : by_target(reports)) {
    for (const auto& [name, results] : timed_benchmarks(runs)) {
      for (const report::Benchmark* result : results) {
        lines[fmt::format("{} v{} ({} on {})", name, result->workload_version.value_or(0), name_of(target.api),
                          target.device.renderer)]
            .push_back(*result->items_per_second);
      }
    }
  }
  if (lines.empty())
    throw InputError("the reports hold no speed to export; make them with glproof bench or glproof run");
  report::ByName<Speed> speeds;
  for (const auto& [name, values] : lines) {
    speeds[name] = {stats::median(values), std::ranges::min(values), std::ranges::max(values), values.size()};
  }
  return speeds;
}

/// For `tool: customBiggerIsBetter`.
std::string for_github_action_benchmark(std::span<const report::Report> reports) {
  nlohmann::json entries;
  for (const auto& [name, speed] : speeds_by_line(reports)) {
    entries.push_back({{"name", name},
                       {"unit", "items/s"},
                       {"value", speed.median},
                       {"range", fmt::format("± {:.0f}", (speed.highest - speed.lowest) / 2)},
                       {"extra", fmt::format("runs: {}", speed.runs)}});
  }
  return report::dump_json(entries, 1) + '\n';
}

/// Bencher Metric Format, with the built-in measure of operations a second.
std::string for_bencher(std::span<const report::Report> reports) {
  nlohmann::json entries;
  for (const auto& [name, speed] : speeds_by_line(reports)) {
    entries[name]["throughput"] = {
        {"value", speed.median}, {"lower_value", speed.lowest}, {"upper_value", speed.highest}};
  }
  return report::dump_json(entries, 1) + '\n';
}

std::string as_known_failures(std::span<const report::Report> reports) {
  std::map<std::string, std::string> details;
  for (const report::Report& run : reports) {
    for (const report::Context& context : run.contexts) {
      for_each_verdict(context, [&](Half, const std::string& name, const report::Verdict& verdict) {
        if (!report::is_fault(verdict.status)) return;
        details.emplace(fmt::format("{} {} {}", name_of(context.api), pattern_for(name), name_of(verdict.status)),
                        verdict.detail);
      });
    }
  }
  std::string text = "# Known failures, one a line: [API] NAME [STATUS]\n";
  for (const auto& [entry, detail] : details) text += entry + (detail.empty() ? "" : "  # " + printable(detail)) + '\n';
  return text;
}

}  // namespace

std::string export_runs(std::span<const report::Report> reports, ExportFormat format) {
  constexpr std::array exporters{for_github_action_benchmark, for_bencher, as_known_failures};
  return exporters.at(static_cast<std::size_t>(format))(reports);
}

}  // namespace glproof::gate
