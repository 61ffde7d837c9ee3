#include "analysis/stats/history.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace glproof::stats {

std::optional<double> speed_of(const report::Benchmark& benchmark) {
  const bool ran = has_run(benchmark.status);
  const double speed = benchmark.items_per_second.value_or(0);
  return ran && speed > 0 && std::isnormal(speed) ? std::optional(speed) : std::nullopt;
}

std::vector<Series> history(std::span<const report::Report> reports, const Criteria& criteria) {
  std::map<SeriesKey, std::vector<Point>> lines;
  for (std::size_t index = 0; index < reports.size(); ++index) {
    const report::Report& run = reports[index];
    if (run.created.empty()) continue;
    for (const report::Context& context : run.contexts) {
      if (context.benchmarks.empty()) continue;
      SeriesKey key{report::device_of(context), context.software ? run.system.cpu : "", context.api};
      for (const auto& [name, benchmark] : context.benchmarks) {
        const std::optional<double> speed = speed_of(benchmark);
        if (!speed) continue;
        key.benchmark = name;
        key.workload_version = benchmark.workload_version;
        lines[key].push_back({index, run.created, run.commit, context.version, *speed, benchmark.settings});
      }
    }
  }

  std::vector<Series> all;
  for (auto& [key, points] : lines) {
    std::ranges::sort(points, {}, [](const Point& point) { return std::tie(point.created, point.report); });
    std::vector<double> speeds;
    for (const Point& point : points) speeds.push_back(point.items_per_second);
    all.push_back({key, std::move(points), find_steps(speeds, criteria)});
  }
  return all;
}

std::string range_of(const Series& series, const Step& step) {
  const Point &before = series.points[step.index - 1], &after = series.points[step.index];
  std::string dates = before.created + " to " + after.created;
  if (before.commit.empty() || after.commit.empty()) return dates;
  return before.commit == after.commit ? dates + ", both at " + after.commit : before.commit + ".." + after.commit;
}

}  // namespace glproof::stats
