#include "analysis/gate/ab.hpp"

#include <algorithm>
#include <random>

namespace glproof::gate {
namespace {

struct Sides {
  std::vector<report::Report> base, candidate;
};

const report::Benchmark* timed_result(const report::Report& run, Api api, const std::string& name) {
  const auto context = std::ranges::find(run.contexts, api, &report::Context::api);
  if (context == run.contexts.end()) return nullptr;
  const auto found = context->benchmarks.find(name);
  return found != context->benchmarks.end() && speed_of(found->second) ? &found->second : nullptr;
}

std::vector<PinnedBenchmark> benchmarks_of(const report::Report& base, const report::Report& candidate) {
  std::vector<PinnedBenchmark> all_pinned;
  for (const report::Context& context : base.contexts) {
    for (const auto& [name, benchmark] : context.benchmarks) {
      const report::Benchmark* rival = timed_result(candidate, context.api, name);
      if (speed_of(benchmark) && rival != nullptr && rival->workload_version == benchmark.workload_version) {
        all_pinned.push_back({context.api, name, benchmark.settings});
      }
    }
  }
  return all_pinned;
}

/// Leaves a run its verdict on a benchmark, but takes its speed out of the comparison.
void drop_speed(report::Report& run, const PinnedBenchmark& pinned) {
  for (report::Context& context : run.contexts) {
    const auto found = context.benchmarks.find(pinned.name);
    if (context.api == pinned.api && found != context.benchmarks.end()) found->second.items_per_second.reset();
  }
}

class PairRunner {
 public:
  PairRunner(const Launcher& launcher, const Schedule& schedule, const stats::Criteria& criteria)
      : launcher_(launcher), budget_(schedule.budget), criteria_(criteria), coin_(schedule.seed) {}

  void settle(const PinnedBenchmark& pinned, Sides& runs) {
    const auto start = launcher_.now();
    std::vector<double> base_times, new_times;
    stats::Trend trend = stats::Trend::inconclusive;
    bool base_first = true;
    const auto is_open = [&] { return trend == stats::Trend::inconclusive || base_times.size() < stats::min_runs; };
    while (is_open() && has_time(launcher_.now() - start, base_times.size())) {
      // A coin keeps any rhythm of the machine from favouring a side. Turning every second pair round keeps a streak
      // of the coin from doing so, where going first is an advantage.
      base_first = base_times.size() % 2 == 0 ? std::bernoulli_distribution()(coin_) : !base_first;
      run_pair(pinned, base_first, runs);
      const report::Benchmark* before = timed_result(runs.base.back(), pinned.api, pinned.name);
      const report::Benchmark* after = timed_result(runs.candidate.back(), pinned.api, pinned.name);
      if (before == nullptr || after == nullptr) {
        drop_speed(runs.base.back(), pinned);
        drop_speed(runs.candidate.back(), pinned);
        break;
      }
      base_times.push_back(quick_time_of(*before));
      new_times.push_back(quick_time_of(*after));
      trend = stats::paired_change(base_times, new_times, criteria_).trend;
    }
    launcher_.on_finished(pinned, base_times.size(), trend);
  }

 private:
  /// Whether one more pair of the usual length would end within the budget.
  [[nodiscard]] bool has_time(std::chrono::duration<double> spent, std::size_t pairs) const {
    return pairs == 0 || spent + spent / pairs <= budget_;
  }

  void run_pair(const PinnedBenchmark& pinned, bool base_first, Sides& runs) {
    if (base_first) runs.base.push_back(launcher_.run(Side::base, pinned));
    runs.candidate.push_back(launcher_.run(Side::candidate, pinned));
    if (!base_first) runs.base.push_back(launcher_.run(Side::base, pinned));
  }

  const Launcher& launcher_;
  std::chrono::duration<double> budget_;
  stats::Criteria criteria_;
  std::mt19937 coin_;
};

}  // namespace

Comparison interleave(const Launcher& launcher, const Schedule& schedule, Policy policy) {
  Sides runs{{launcher.run(Side::base, std::nullopt)}, {launcher.run(Side::candidate, std::nullopt)}};
  // The comparison at the end must use the very intervals that stopped the runs.
  policy.criteria = compare(runs.base, runs.candidate, policy, Design::interleaved).criteria;
  PairRunner pairs(launcher, schedule, policy.criteria);
  for (const PinnedBenchmark& pinned : benchmarks_of(runs.base.front(), runs.candidate.front())) {
    drop_speed(runs.base.front(), pinned);
    drop_speed(runs.candidate.front(), pinned);
    pairs.settle(pinned, runs);
  }
  return compare(runs.base, runs.candidate, policy, Design::interleaved);
}

}  // namespace glproof::gate
