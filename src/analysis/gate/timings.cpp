#include "analysis/gate/timings.hpp"

#include <algorithm>
#include <set>

#include "analysis/stats/estimate.hpp"

namespace glproof::gate {
namespace {

/// Whether a software renderer, whose real device is the CPU, ran on more than one model.
bool cpus_differ(const Runs& base, const Runs& candidate) {
  std::set<std::string> models;
  for (const Runs* side : {&base, &candidate}) {
    for (const Run& run : *side) {
      if (run.context != nullptr && run.context->software) models.insert(run.report->system.cpu);
    }
  }
  return models.size() > 1;
}

/// A baseline may reach back past a change of workload; only its runs of the candidate's version count.
void keep_common_version(Timed& base, Timed& candidate) {
  const auto version =
      (*std::ranges::max_element(candidate, {}, &report::Benchmark::workload_version))->workload_version;
  const auto differs = [&](const report::Benchmark* result) { return result->workload_version != version; };
  if (std::ranges::all_of(base, differs)) return;
  std::erase_if(base, differs);
  std::erase_if(candidate, differs);
}

template <class Field>
bool all_equal(const Timed& base, const Timed& candidate, Field report::Benchmark::*field) {
  const auto same = [&](const report::Benchmark* result) { return result->*field == base.front()->*field; };
  return std::ranges::all_of(base, same) && std::ranges::all_of(candidate, same);
}

std::vector<double> times_of(const Timed& results) {
  std::vector<double> times = speeds_of(results);
  for (double& time : times) time = 1 / time;
  return times;
}

}  // namespace

std::vector<Timing> compare_timings(const Runs& base, const Runs& candidate, const Policy& policy, Design design) {
  const auto change_of = design == Design::interleaved ? stats::paired_change : stats::independent_change;
  const bool other_cpu = cpus_differ(base, candidate);
  report::ByName<Timed> baseline = timed_benchmarks(base);
  std::vector<Timing> timings;
  for (auto& [name, after] : timed_benchmarks(candidate)) {
    Timed& before = baseline[name];
    if (before.empty()) continue;
    keep_common_version(before, after);
    Timing timing{.name = name,
                  .base_runs = before.size(),
                  .new_runs = after.size(),
                  .base_speed = stats::median(speeds_of(before)),
                  .new_speed = stats::median(speeds_of(after))};
    if (!all_equal(before, after, &report::Benchmark::workload_version)) {
      timing.note = "not compared: the workload versions differ";
    } else if (other_cpu) {
      timing.note = "not compared: a software renderer on different CPUs";
    } else {
      timing.change = change_of(times_of(before), times_of(after), policy.criteria);
      if (!all_equal(before, after, &report::Benchmark::settings)) timing.note = "tuned settings differ; see --pin";
    }
    timing.fails = timing.trend() == stats::Trend::slower ||
                   (timing.trend() == stats::Trend::inconclusive && policy.fail_inconclusive);
    timings.push_back(std::move(timing));
  }
  return timings;
}

std::size_t count_timings(const Runs& base, const Runs& candidate) {
  const report::ByName<Timed> baseline = timed_benchmarks(base);
  return std::ranges::count_if(timed_benchmarks(candidate),
                               [&](const auto& entry) { return baseline.contains(entry.first); });
}

}  // namespace glproof::gate
