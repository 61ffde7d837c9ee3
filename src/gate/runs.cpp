#include "gate/runs.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/error.hpp"
#include "report/json.hpp"
#include "report/store.hpp"
#include "stats/history.hpp"

namespace glproof::gate {

std::vector<report::Report> load_runs(std::span<const std::filesystem::path> paths) {
  std::vector<report::Report> reports;
  std::set<std::size_t> seen;
  for (const std::filesystem::path& file : report::find_reports(paths)) {
    report::Report run = report::load(file);
    if (seen.insert(std::hash<std::string>{}(report::dump_json(report::encode(run)))).second)
      reports.push_back(std::move(run));
  }
  if (reports.empty()) throw InputError(fmt::format("{}: holds no report (no .json file)", paths.front().string()));
  return reports;
}

std::map<Target, Runs> by_target(std::span<const report::Report> reports) {
  std::map<Target, Runs> targets;
  for (const report::Report& run : reports) {
    for (const report::Context& context : run.contexts) {
      targets[{context.api, report::device_of(context)}].push_back({&run, &context});
    }
  }
  return targets;
}

report::ByName<Timed> timed_benchmarks(const Runs& runs) {
  report::ByName<Timed> timed;
  for (const Run& run : runs) {
    if (run.context == nullptr) continue;
    for (const auto& [name, benchmark] : run.context->benchmarks) {
      if (stats::speed_of(benchmark)) timed[name].push_back(&benchmark);
    }
  }
  return timed;
}

std::vector<double> speeds_of(const Timed& results) {
  std::vector<double> speeds;
  for (const report::Benchmark* result : results) speeds.push_back(*result->items_per_second);
  return speeds;
}

}  // namespace glproof::gate
