#include "analysis/history/history.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace glproof::history {
namespace {

using Points = std::vector<Point>;

void put_in_order(Points& points) {
  std::ranges::sort(points, {}, [](const Point& point) { return std::tie(point.created, point.report); });
}

/// A run in which a benchmark was broken, crashed or timed out.
struct Failure {
  std::string created;
  std::size_t report;
  identity::Driver driver;
  bool driver_ever_ran = false;
};

/// The runs of drivers that took over from one another.
struct Line {
  std::vector<identity::Driver> drivers;
  Points points;

  /// Whether `driver`, which began later, replaced the line's for good or for a while. Otherwise it ran beside them.
  [[nodiscard]] bool goes_on_with(const identity::Driver& driver, const Points& its_points) const {
    if (std::ranges::count(drivers, driver.release, &identity::Driver::release) > 0) return false;
    const auto later = std::ranges::lower_bound(points, its_points.front().created, {}, &Point::created);
    if (later == points.end()) return true;
    return later->created > its_points.back().created && its_points.size() >= stats::min_level_runs;
  }

  /// A driver that never ran the benchmark is taken for the update that broke it.
  [[nodiscard]] std::vector<std::size_t> failures_after_end(const std::vector<Failure>& failures) const {
    std::vector<std::size_t> reports;
    for (const Failure& failure : failures) {
      const bool is_own = !failure.driver_ever_ran || std::ranges::count(drivers, failure.driver) > 0;
      if (is_own && failure.created > points.back().created) reports.push_back(failure.report);
    }
    return reports;
  }
};

std::vector<Line> lines_of(std::map<identity::Driver, Points> by_driver) {
  std::vector<std::pair<identity::Driver, Points>> in_order(std::make_move_iterator(by_driver.begin()),
                                                            std::make_move_iterator(by_driver.end()));
  for (auto& [driver, points] : in_order) put_in_order(points);
  std::ranges::stable_sort(in_order, {}, [](const auto& entry) { return entry.second.front().created; });
  std::vector<Line> lines;
  for (auto& entry : in_order) {
    const auto fits = [&](const Line& line) { return line.goes_on_with(entry.first, entry.second); };
    const auto found = std::ranges::find_if(lines, fits);
    Line& line = found == lines.end() ? lines.emplace_back() : *found;
    line.drivers.push_back(entry.first);
    const auto place = std::ranges::lower_bound(line.points, entry.second.front().created, {}, &Point::created);
    line.points.insert(place, std::make_move_iterator(entry.second.begin()),
                       std::make_move_iterator(entry.second.end()));
  }
  return lines;
}

}  // namespace

report::Report speeds_only(const report::Report& report) {
  report::Report run{.tool = report.tool,
                     .created = report.created,
                     .commit = report.commit,
                     .labels = report.labels,
                     .system = report.system};
  for (const report::Context& context : report.contexts) {
    if (context.benchmarks.empty()) continue;
    report::Context& kept = run.contexts.emplace_back(report::Context{.api = context.api,
                                                                      .vendor = context.vendor,
                                                                      .renderer = context.renderer,
                                                                      .version = context.version,
                                                                      .software = context.software,
                                                                      .masked = context.masked});
    for (const auto& [name, benchmark] : context.benchmarks) {
      if (!speed_of(benchmark) && !is_fault(benchmark.status)) continue;
      report::Benchmark& result = kept.benchmarks[name];
      result.status = benchmark.status;
      result.items_per_second = benchmark.items_per_second;
      result.workload_version = benchmark.workload_version;
      result.settings = benchmark.settings;
    }
  }
  return run;
}

std::vector<Series> series_of(std::span<const report::Report> reports, const stats::Criteria& criteria) {
  std::map<SeriesKey, std::map<identity::Driver, Points>> measured;
  std::map<SeriesKey, std::vector<Failure>> failures;  // Without a version, which a crash does not record.
  for (std::size_t index = 0; index < reports.size(); ++index) {
    const report::Report& run = reports[index];
    if (run.created.empty()) continue;
    for (const report::Context& context : run.contexts) {
      if (context.benchmarks.empty()) continue;
      SeriesKey key{identity::identify(run, context), context.api};
      const identity::Driver driver = std::exchange(key.identity.driver, {});
      for (const auto& [name, benchmark] : context.benchmarks) {
        if (is_fault(benchmark.status)) failures[{key.identity, key.api, name}].push_back({run.created, index, driver});
        const std::optional<double> speed = speed_of(benchmark);
        if (!speed) continue;
        key.benchmark = name;
        key.workload_version = benchmark.workload_version;
        measured[key][driver].push_back({index, run.created, run.commit, context.version, *speed, benchmark.settings});
      }
    }
  }

  std::vector<Series> all;
  for (auto& [key, by_driver] : measured) {
    std::vector<Failure> failed = failures[{key.identity, key.api, key.benchmark}];
    std::ranges::sort(failed, {}, [](const Failure& failure) { return std::tie(failure.created, failure.report); });
    for (Failure& failure : failed) failure.driver_ever_ran = by_driver.contains(failure.driver);
    for (Line& line : lines_of(std::move(by_driver))) {
      std::vector<std::size_t> failed_since = line.failures_after_end(failed);
      std::vector<double> speeds;
      speeds.reserve(line.points.size());
      for (const Point& point : line.points) speeds.push_back(point.items_per_second);
      all.push_back({key, std::move(line.points), stats::find_steps(speeds, criteria), std::move(failed_since)});
      all.back().key.identity.driver = line.drivers.front();
    }
  }
  return all;
}

std::string range_of(const Series& series, const stats::Step& step) {
  const Point &before = series.points[step.index - 1], &after = series.points[step.index];
  std::string dates = before.created + " to " + after.created;
  if (before.commit.empty() || after.commit.empty()) return dates;
  return before.commit == after.commit ? dates + ", both at " + after.commit : before.commit + ".." + after.commit;
}

}  // namespace glproof::history
