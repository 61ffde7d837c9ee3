#include "analysis/gate/ab.hpp"

#include <algorithm>
#include <random>

#include "analysis/stats/history.hpp"

namespace glproof::gate {
namespace {

struct Sides {
  std::vector<report::Report> base, candidate;
};

const report::Benchmark* timed_result(const report::Report& run, Api api, const std::string& name) {
  const auto context = std::ranges::find(run.contexts, api, &report::Context::api);
  if (context == run.contexts.end()) return nullptr;
  const auto found = context->benchmarks.find(name);
  return found != context->benchmarks.end() && stats::speed_of(found->second) ? &found->second : nullptr;
}

std::vector<Contest> contests_of(const report::Report& base, const report::Report& candidate) {
  std::vector<Contest> contests;
  for (const report::Context& context : base.contexts) {
    for (const auto& [name, benchmark] : context.benchmarks) {
      const report::Benchmark* rival = timed_result(candidate, context.api, name);
      if (stats::speed_of(benchmark) && rival != nullptr && rival->workload_version == benchmark.workload_version) {
        contests.push_back({context.api, name, benchmark.settings});
      }
    }
  }
  return contests;
}

/// Leaves a run its verdict on a benchmark, but takes its speed out of the comparison.
void drop_speed(report::Report& run, const Contest& contest) {
  for (report::Context& context : run.contexts) {
    const auto found = context.benchmarks.find(contest.name);
    if (context.api == contest.api && found != context.benchmarks.end()) found->second.items_per_second.reset();
  }
}

class Referee {
 public:
  Referee(const Arena& arena, const Schedule& schedule, const stats::Criteria& criteria)
      : arena_(arena), budget_(schedule.budget), criteria_(criteria), coin_(schedule.seed) {}

  void settle(const Contest& contest, Sides& runs) {
    const auto start = arena_.now();
    std::vector<double> base_times, new_times;
    stats::Trend trend = stats::Trend::inconclusive;
    bool base_first = true;
    while (trend == stats::Trend::inconclusive && has_time(arena_.now() - start, base_times.size())) {
      // A coin keeps any rhythm of the machine from favouring a side. Turning every second pair round keeps a streak
      // of the coin from doing so, where going first is an advantage.
      base_first = base_times.size() % 2 == 0 ? std::bernoulli_distribution()(coin_) : !base_first;
      run_pair(contest, base_first, runs);
      const report::Benchmark* before = timed_result(runs.base.back(), contest.api, contest.name);
      const report::Benchmark* after = timed_result(runs.candidate.back(), contest.api, contest.name);
      if (before == nullptr || after == nullptr) {
        drop_speed(runs.base.back(), contest);
        drop_speed(runs.candidate.back(), contest);
        break;
      }
      base_times.push_back(1 / *before->items_per_second);
      new_times.push_back(1 / *after->items_per_second);
      trend = stats::paired_change(base_times, new_times, criteria_).trend;
    }
    arena_.on_finished(contest, base_times.size(), trend);
  }

 private:
  /// Whether one more pair of the usual length would end within the budget.
  [[nodiscard]] bool has_time(std::chrono::duration<double> spent, std::size_t pairs) const {
    return pairs == 0 || spent + spent / pairs <= budget_;
  }

  void run_pair(const Contest& contest, bool base_first, Sides& runs) {
    if (base_first) runs.base.push_back(arena_.run(Side::base, contest));
    runs.candidate.push_back(arena_.run(Side::candidate, contest));
    if (!base_first) runs.base.push_back(arena_.run(Side::base, contest));
  }

  const Arena& arena_;
  std::chrono::duration<double> budget_;
  stats::Criteria criteria_;
  std::mt19937 coin_;
};

}  // namespace

Comparison interleave(const Arena& arena, const Schedule& schedule, Policy policy) {
  Sides runs{{arena.run(Side::base, std::nullopt)}, {arena.run(Side::candidate, std::nullopt)}};
  // The comparison at the end must use the very intervals that stopped the runs.
  policy.criteria = compare(runs.base, runs.candidate, policy, Design::interleaved).criteria;
  Referee referee(arena, schedule, policy.criteria);
  for (const Contest& contest : contests_of(runs.base.front(), runs.candidate.front())) {
    drop_speed(runs.base.front(), contest);
    drop_speed(runs.candidate.front(), contest);
    referee.settle(contest, runs);
  }
  return compare(runs.base, runs.candidate, policy, Design::interleaved);
}

}  // namespace glproof::gate
