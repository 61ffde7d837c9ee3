#include <gmock/gmock.h>

#include <algorithm>

#include "analysis/gate/ab.hpp"
#include "gate/made_up.hpp"
#include "stats/noise.hpp"

namespace glproof::test {
namespace {

using gate::Side;

/// A simulated machine on which each run takes a second.
struct Machine {
  Noise noise{0.01};
  double slowdown = 1;
  int budget = 60;
  std::function<void(Side, report::Benchmark&)> meddle = [](Side, report::Benchmark&) {};
  std::vector<Side> order;
  std::vector<gate::PinnedBenchmark> all_pinned;

  gate::Comparison ab(std::uint32_t seed = 1) {
    const auto run = [&](Side side, const std::optional<gate::PinnedBenchmark>& pinned) {
      order.push_back(side);
      if (pinned) all_pinned.push_back(*pinned);
      report::Report result = good_run(1e9 / noise.time(side == Side::candidate ? slowdown : 1));
      meddle(side, result.contexts[0].benchmarks[life]);
      return result;
    };
    const auto now = [&] { return std::chrono::steady_clock::time_point(std::chrono::seconds(order.size())); };
    return gate::interleave({run, [](auto&&...) {}, now}, {std::chrono::seconds(budget), seed}, {});
  }

  gate::Timing timing(std::uint32_t seed = 1) { return ab(seed).sections.at(0).timings.at(0); }
};

}  // namespace

TEST(Interleave, StopsAsSoonAsTheAnswerIsClear) {
  EXPECT_EQ(Machine{}.timing().trend(), stats::Trend::same);
  Machine machine{.slowdown = 1.2};
  const gate::Timing timing = machine.timing();
  EXPECT_EQ(timing.trend(), stats::Trend::slower);
  EXPECT_LT(timing.new_runs, 10U);
  EXPECT_EQ(timing.new_runs + 1, machine.order.size() / 2) << "the first run of each side is not timed";
}

TEST(Interleave, TwoPairsProveAGrossSlowdownAndDoubtALargeOne) {
  EXPECT_EQ((Machine{.slowdown = 360, .budget = 4}.ab().decision()), gate::Decision::failed);
  EXPECT_EQ((Machine{.slowdown = 1.5, .budget = 4}.ab().decision()), gate::Decision::undecided);
  EXPECT_EQ((Machine{.budget = 4}.ab().decision()), gate::Decision::passed);
}

TEST(Interleave, KeepsToTheBudgetAndShufflesEachPair) {
  Machine machine{.noise = Noise(0.3)};
  const gate::Timing timing = machine.timing();
  EXPECT_EQ(timing.trend(), stats::Trend::inconclusive);
  EXPECT_EQ(timing.new_runs, 30U);
  int base_first = 0;
  for (std::size_t i = 2; i < machine.order.size(); i += 2) {
    EXPECT_NE(machine.order[i], machine.order[i + 1]);
    base_first += machine.order[i] == Side::base ? 1 : 0;
  }
  EXPECT_EQ(base_first, 15);

  Machine reseeded{.noise = Noise(0.3)};
  reseeded.ab(2);
  EXPECT_NE(reseeded.order, machine.order);
}

TEST(Interleave, AMachineThatSlowsDownOrFavoursTheFirstRunRaisesNoAlarm) {
  std::uint32_t seed = 0;
  EXPECT_LE(count_of(100,
                     [&] {
                       Machine machine;
                       machine.meddle = [&](Side, report::Benchmark& result) {
                         const std::size_t turn = machine.order.size();
                         *result.items_per_second /= (1 + 0.02 * turn) * (turn % 2 == 0 ? 1.1 : 1);
                       };
                       return machine.timing(++seed).fails;
                     }),
            5);
}

TEST(Interleave, BothSidesGetTheBaselinesSettings) {
  Machine machine;
  machine.meddle = [](Side side, report::Benchmark& result) { result.settings["rows"] = side == Side::base ? 8 : 16; };
  machine.ab();
  ASSERT_FALSE(machine.all_pinned.empty());
  for (const gate::PinnedBenchmark& pinned : machine.all_pinned) EXPECT_EQ(pinned.settings.at("rows"), 8);
}

TEST(Interleave, ACrashEndsItsBenchmarkAsARegression) {
  Machine machine;
  machine.meddle = [&](Side side, report::Benchmark& result) {
    if (side == Side::candidate && machine.order.size() > 6) result.status = report::Status::crash;
  };
  const gate::Comparison comparison = machine.ab();
  EXPECT_THAT(findings_of(comparison), testing::ElementsAre("!regressed " + life + ": crash in 1 of 4 runs"));
  EXPECT_EQ(comparison.sections.at(0).timings.at(0).base_runs, 2U);
}

TEST(Interleave, OtherWorkloadVersionsAreNotRaced) {
  Machine machine;
  machine.meddle = [](Side side, report::Benchmark& result) { result.workload_version = side == Side::base ? 1 : 2; };
  EXPECT_EQ(machine.ab().decision(), gate::Decision::undecided);
  EXPECT_TRUE(machine.all_pinned.empty());
}

}  // namespace glproof::test
