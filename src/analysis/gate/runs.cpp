#include "analysis/gate/runs.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "analysis/stats/history.hpp"
#include "analysis/store/parallel.hpp"
#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/report/json.hpp"

namespace glproof::gate {

namespace {

/// Of all but the checks' evidence, which would take as long to encode as the report took to read.
std::size_t hash_of(report::Report& run) {
  std::string text;
  std::vector<report::ByName<report::Check>> checks;
  for (report::Context& context : run.contexts) {
    for (const auto& [name, check] : context.checks) text.append(name).append(name_of(check.status));
    checks.push_back(std::exchange(context.checks, {}));
  }
  text += report::dump_json(report::encode(run));
  for (std::size_t i = 0; i < checks.size(); ++i) run.contexts[i].checks = std::move(checks[i]);
  return std::hash<std::string>{}(text);
}

}  // namespace

std::vector<report::Report> load_runs(std::span<const std::filesystem::path> paths, Keep keep) {
  std::vector<report::Report> reports;
  std::set<std::size_t> seen;
  const auto load = [keep](const std::filesystem::path& file) {
    report::Report run = report::load(file);
    const std::size_t hash = hash_of(run);
    for (report::Context& context : run.contexts) {
      if (keep == Keep::speeds) context.checks.clear();
    }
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
