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

struct Summary {
  double median, lowest, highest;
  std::size_t runs;
};

std::string device_of(const Run& run) {
  const std::string& variant = run.identity.variant;
  return fmt::format("{} on {}{}", name_of(run.api), run.identity.gpu.name, variant.empty() ? "" : ", " + variant);
}

/// The other tools keep one line a name, so a name holds everything that must start a new one. An update of the driver
/// must not, so the driver is named only where the reports hold several, which may not be averaged.
report::ByName<Summary> speeds_by_line(const RunSet& runs) {
  report::ByName<std::set<identity::Identity>> set_ups;
  for (const Run& run : runs.runs()) {
    if (!run.speeds.empty()) set_ups[device_of(run)].insert(run.identity);
  }
  report::ByName<std::vector<double>> lines;
  for (const Run& run : runs.runs()) {
    std::string device = device_of(run);
    if (set_ups[device].size() > 1) {
      device += ", " + describe(run.identity.driver) + (run.identity.cpu.empty() ? "" : ", " + run.identity.cpu);
    }
    for (const Speed& speed : run.speeds) {
      lines[fmt::format("{} v{} ({})", speed.name, speed.workload_version.value_or(0), device)].push_back(
          speed.items_per_second);
    }
  }
  if (lines.empty())
    throw InputError("the reports hold no speed to export; make them with glproof bench or glproof run");
  report::ByName<Summary> speeds;
  for (const auto& [name, values] : lines) {
    speeds[name] = {stats::median(values), std::ranges::min(values), std::ranges::max(values), values.size()};
  }
  return speeds;
}

/// For `tool: customBiggerIsBetter`.
std::string for_github_action_benchmark(const RunSet& runs) {
  nlohmann::json entries;
  for (const auto& [name, speed] : speeds_by_line(runs)) {
    entries.push_back({{"name", name},
                       {"unit", "items/s"},
                       {"value", speed.median},
                       {"range", fmt::format("± {:.0f}", (speed.highest - speed.lowest) / 2)},
                       {"extra", fmt::format("runs: {}", speed.runs)}});
  }
  return report::dump_json(entries, 1) + '\n';
}

/// Bencher's built-in measure of operations a second.
nlohmann::json throughput(const Summary& speed) {
  return {{"throughput", {{"value", speed.median}, {"lower_value", speed.lowest}, {"upper_value", speed.highest}}}};
}

/// Bencher Metric Format, version 1 (bencher.dev/v1/bmf.json): each benchmark is a list of variants.
std::string for_bencher(const RunSet& runs) {
  nlohmann::json entries;
  for (const auto& [name, speed] : speeds_by_line(runs)) entries[name][0]["measures"] = throughput(speed);
  return report::dump_json(entries, 1) + '\n';
}

std::string for_bencher_v0(const RunSet& runs) {
  nlohmann::json entries;
  for (const auto& [name, speed] : speeds_by_line(runs)) entries[name] = throughput(speed);
  return report::dump_json(entries, 1) + '\n';
}

std::string as_known_failures(const RunSet& runs) {
  std::map<std::string, std::string> details;
  for (const Run& run : runs.runs()) {
    for (const Outcome* outcome : *run.outcomes) {
      if (!is_fault(outcome->status)) continue;
      details.emplace(fmt::format("{} {} {}", name_of(run.api), pattern_for(outcome->name), name_of(outcome->status)),
                      outcome->detail);
    }
  }
  std::string text = "# Known failures, one a line: [API] NAME [STATUS]\n";
  for (const auto& [entry, detail] : details) text += entry + (detail.empty() ? "" : "  # " + printable(detail)) + '\n';
  return text;
}

}  // namespace

std::string export_runs(const RunSet& runs, ExportFormat format) {
  constexpr std::array exporters{for_github_action_benchmark, for_bencher, for_bencher_v0, as_known_failures};
  return exporters.at(static_cast<std::size_t>(format))(runs);
}

}  // namespace glproof::gate
