#include "analysis/gate/timings.hpp"

#include <algorithm>
#include <set>

namespace glproof::gate {
namespace {

/// Whether a software renderer, whose real device is the CPU, ran on more than one model.
bool cpus_differ(const Pairing& pairing) {
  std::set<std::string> models;
  for (const Runs* side : {&pairing.base, &pairing.candidate}) {
    for (const Run* run : *side) {
      if (run->identity.gpu.is_software()) models.insert(run->identity.cpu);
    }
  }
  return models.size() > 1;
}

/// A baseline may reach back past a change of workload; only its runs of the candidate's version count.
void keep_common_version(Speeds& base, Speeds& candidate) {
  const auto version = (*std::ranges::max_element(candidate, {}, &Speed::workload_version))->workload_version;
  const auto differs = [&](const Speed* speed) { return speed->workload_version != version; };
  if (std::ranges::all_of(base, differs)) return;
  std::erase_if(base, differs);
  std::erase_if(candidate, differs);
}

bool all_equal(const Speeds& base, const Speeds& candidate, const auto& part_of) {
  const auto same = [&](const Speed* speed) { return part_of(*speed) == part_of(*base.front()); };
  return std::ranges::all_of(base, same) && std::ranges::all_of(candidate, same);
}

std::vector<double> times_of(const Speeds& speeds) {
  std::vector<double> times(speeds.size());
  std::ranges::transform(speeds, times.begin(), &Speed::quick_time);
  return times;
}

}  // namespace

std::vector<Timing> compare_timings(const Pairing& pairing, const Policy& policy, Design design) {
  const auto change_of = design == Design::interleaved ? stats::paired_change : stats::independent_change;
  const bool other_cpu = cpus_differ(pairing) && !policy.allow_device_change;
  const bool other_release = releases_differ(pairing.base, pairing.candidate);
  auto baseline = speeds_by_name(pairing.base);
  std::vector<Timing> timings;
  for (auto& [name, after] : speeds_by_name(pairing.candidate)) {
    Speeds& before = baseline[name];
    if (before.empty()) continue;
    keep_common_version(before, after);
    const std::vector<double> base_times = times_of(before), new_times = times_of(after);
    Timing timing{.name = std::string(name),
                  .base_runs = before.size(),
                  .new_runs = after.size(),
                  .base_speed = 1 / stats::undisturbed_time(base_times),
                  .new_speed = 1 / stats::undisturbed_time(new_times)};
    if (!all_equal(before, after, [](const Speed& speed) { return speed.workload_version; })) {
      timing.note =
          other_release ? "not compared: glproof changed this workload" : "not compared: the workload versions differ";
      timing.is_undecided = !other_release;
    } else if (other_cpu) {
      timing.note = "not compared: a software renderer on different CPUs";
      timing.is_undecided = true;
    } else {
      const stats::Change change = change_of(base_times, new_times, policy.criteria);
      timing.change = change;
      timing.is_undecided = change.is_suspect;
      if (!all_equal(before, after, [](const Speed& speed) { return *speed.settings; }))
        timing.note = "tuned settings differ; see --pin";
    }
    timing.fails = timing.trend() == stats::Trend::slower ||
                   (timing.trend() == stats::Trend::inconclusive && policy.fail_inconclusive);
    timings.push_back(std::move(timing));
  }
  return timings;
}

std::size_t count_timings(const Pairing& pairing) {
  const auto baseline = speeds_by_name(pairing.base);
  return std::ranges::count_if(speeds_by_name(pairing.candidate),
                               [&](const auto& entry) { return baseline.contains(entry.first); });
}

}  // namespace glproof::gate
