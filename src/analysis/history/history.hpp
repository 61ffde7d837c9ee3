#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/identity/identity.hpp"
#include "analysis/stats/change.hpp"
#include "analysis/stats/steps.hpp"
#include "core/report/report.hpp"

namespace glproof::history {

/// What must be equal for two speeds to belong on one line.
struct SeriesKey {
  identity::Identity identity;  ///< Its driver is the first of those that followed one another.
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
  std::vector<Point> points;              ///< Oldest first; never empty.
  std::vector<stats::Step> steps;         ///< Their levels are in items a second, and their indices are into `points`.
  std::vector<std::size_t> failed_since;  ///< The reports after the last point in which it failed, oldest first.

  /// Whether it has enough points for a change to show.
  [[nodiscard]] bool can_be_judged() const { return points.size() >= 2 * stats::min_level_runs; }
};

/// The little of a report that a history needs.
report::Report speeds_only(const report::Report& report);

/// Every benchmark's speeds over time, in the order of their keys. A series goes on across an update of the driver,
/// while drivers that are in use side by side each have their own. Reports without a date are left out.
std::vector<Series> series_of(std::span<const report::Report> reports, const stats::Criteria& criteria = {});

/// Where to look for the cause of a step: "OLD..NEW" as git takes it, or the two runs' dates if they do not name two
/// commits.
std::string range_of(const Series& series, const stats::Step& step);

}  // namespace glproof::history
