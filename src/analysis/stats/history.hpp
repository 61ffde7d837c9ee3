#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/stats/change.hpp"
#include "analysis/stats/steps.hpp"
#include "core/report/device.hpp"
#include "core/report/report.hpp"

namespace glproof::stats {

/// What must be equal for two speeds to belong on one line.
struct SeriesKey {
  report::Device device;
  std::string cpu;  ///< Only for a software renderer, whose real device it is.
  Api api = Api::gl_core;
  std::string benchmark;
  std::optional<std::int64_t> workload_version;
  auto operator<=>(const SeriesKey&) const = default;
};

/// One run of one benchmark.
struct Point {
  std::size_t report;  ///< An index into the reports given.
  std::string created, commit;
  std::string driver;  ///< GL_VERSION.
  double items_per_second;
  report::ByName<std::int64_t> settings;
};

struct Series {
  SeriesKey key;
  std::vector<Point> points;  ///< Oldest first; never empty.
  std::vector<Step> steps;    ///< Their levels are in items a second, and their indices are into `points`.
};

/// The speed of a benchmark that ran and has one.
std::optional<double> speed_of(const report::Benchmark& benchmark);

/// Every benchmark's speeds over time, in the order of their keys. Reports without a date are left out.
std::vector<Series> history(std::span<const report::Report> reports, const Criteria& criteria = {});

/// Where to look for the cause of a step: "OLD..NEW" as git takes it, or the two runs' dates if they do not name two
/// commits.
std::string range_of(const Series& series, const Step& step);

}  // namespace glproof::stats
