#include "gate/runs.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/error.hpp"
#include "report/json.hpp"
#include "report/parallel.hpp"
#include "report/store.hpp"
#include "stats/history.hpp"

namespace glproof::gate {

std::vector<report::Report> load_runs(std::span<const std::filesystem::path> paths) {
  std::vector<report::Report> reports;
  std::set<std::size_t> seen;
  const auto load = [](const std::filesystem::path& file) {
    report::Report run = report::load(file);
    const std::size_t hash = std::hash<std::string>{}(report::dump_json(report::encode(run)));
    return std::pair(std::move(run), hash);
  };
  report::read_in_parallel(report::find_reports(paths), load, [&](auto loaded) {
    if (seen.insert(loaded.second).second) reports.push_back(std::move(loaded.first));
  });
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
