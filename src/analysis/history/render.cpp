#include "analysis/history/render.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/report/json.hpp"

namespace glproof::history {
namespace {

double time_change(const stats::Step& step) { return step.before / step.after - 1; }

std::string_view direction_of(const stats::Step& step) {
  return name_of(time_change(step) > 0 ? stats::Trend::slower : stats::Trend::faster);
}

}  // namespace

std::string describe(const stats::Step& step) {
  return fmt::format("{}  {} time  {}/s -> {}/s", direction_of(step), signed_percent(time_change(step)),
                     with_si_prefix(step.before), with_si_prefix(step.after));
}

std::vector<std::string> other_changes(const Series& series, const stats::Step& step,
                                       std::span<const report::Report> reports) {
  const Point &before = series.points[step.index - 1], &after = series.points[step.index];
  const report::Report &old_run = reports[before.report], &new_run = reports[after.report];
  std::vector<std::string> changes;
  const auto note = [&](std::string_view what, const std::string& from, const std::string& to) {
    if (from != to) changes.push_back(fmt::format("{}: {} -> {}", what, from, to));
  };
  note("driver", before.driver, after.driver);
  note("glproof", old_run.tool.version, new_run.tool.version);
  note("system", old_run.system.os, new_run.system.os);
  note("CPU", old_run.system.cpu, new_run.system.cpu);
  note("tuned settings", fmt::to_string(before.settings), fmt::to_string(after.settings));
  return changes;
}

std::string as_text(std::span<const Series> all_series, std::span<const report::Report> reports) {
  std::string text;
  std::size_t changed = 0, too_short = 0;
  for (const Series& series : all_series) {
    const bool has_changed = !series.steps.empty() || !series.failed_since.empty();
    too_short += has_changed || series.can_be_judged() ? 0 : 1;
    if (!has_changed) continue;
    ++changed;
    const SeriesKey& key = series.key;
    const identity::Identity& who = key.identity;
    text += printable(fmt::format("{} on {}{}: {}, {} runs from {}", name_of(key.api), who.gpu.name,
                                  who.cpu.empty() ? "" : ", " + who.cpu, key.benchmark, series.points.size(),
                                  who.driver_name())) +
            '\n';
    for (const stats::Step& step : series.steps) {
      text += fmt::format("  {}  {}\n", describe(step), printable(range_of(series, step)));
      for (const std::string& change : other_changes(series, step, reports))
        text += "    also " + printable(change) + '\n';
    }
    if (!series.failed_since.empty()) {
      text += fmt::format("  failed in the last {}, from {}\n", counted(series.failed_since.size(), "run"),
                          printable(reports[series.failed_since.front()].created));
    }
  }
  if (too_short < all_series.size())
    text += fmt::format("{} of {} series changed.\n", changed, all_series.size() - too_short);
  if (too_short > 0) {
    text += fmt::format("{} series could not be judged, with fewer than the {} runs that a change needs.\n", too_short,
                        2 * stats::min_level_runs);
  }
  return text;
}

std::string as_json(std::span<const Series> all_series, std::span<const report::Report> reports) {
  using nlohmann::json;
  json all = json::array();
  for (const Series& series : all_series) {
    json points = json::array(), changes = json::array();
    for (const Point& point : series.points) {
      points.push_back(
          {{"created", point.created}, {"commit", point.commit}, {"items_per_second", point.items_per_second}});
    }
    for (const stats::Step& step : series.steps) {
      changes.push_back({{"index", step.index},
                         {"verdict", direction_of(step)},
                         {"range", range_of(series, step)},
                         {"before", step.before},
                         {"after", step.after},
                         {"time_change", time_change(step)},
                         {"also", other_changes(series, step, reports)}});
    }
    const SeriesKey& key = series.key;
    all.push_back({{"api", name_of(key.api)},
                   {"vendor", key.identity.gpu.vendor},
                   {"device", key.identity.gpu.name},
                   {"first_driver", key.identity.driver_name()},
                   {"cpu", key.identity.cpu},
                   {"benchmark", key.benchmark},
                   {"workload_version", key.workload_version ? json(*key.workload_version) : json()},
                   {"points", std::move(points)},
                   {"failed_runs", series.failed_since.size()},
                   {"changes", std::move(changes)}});
  }
  return report::dump_json({{"series", std::move(all)}}, 1) + '\n';
}

}  // namespace glproof::history
