#include "analysis/stats/change.hpp"

#include <gtest/gtest.h>

#include "stats/noise.hpp"

namespace glproof::stats {
namespace {

using test::count_of;
using test::Noise;
using Times = std::vector<double>;

bool is_change(Trend trend) { return trend == Trend::slower || trend == Trend::faster; }

/// Adds pairs until `judge` has an answer, on a machine whose speed wanders by far more than the change.
Trend first_answer(Noise& noise, double truth, const Criteria& criteria, decltype(paired_change) judge) {
  Times base, candidate;
  while (base.size() < 40) {
    const double machine = judge == paired_change ? 1.5 + std::sin(static_cast<double>(base.size()) / 3) : 1;
    base.push_back(noise.time(machine));
    candidate.push_back(noise.time(machine * truth));
    if (const Trend trend = judge(base, candidate, criteria).trend; trend != Trend::inconclusive) return trend;
  }
  return Trend::inconclusive;
}

}  // namespace

TEST(Change, NamesEachTrend) {
  const Times base{100, 101, 99, 100.5, 99.5, 100};
  EXPECT_EQ(independent_change(base, base, {}).trend, Trend::same);
  EXPECT_EQ(independent_change(base, Times{130, 131, 129}, {}).trend, Trend::slower);
  EXPECT_EQ(independent_change(base, Times{70, 71, 69}, {}).trend, Trend::faster);
  EXPECT_EQ(independent_change(base, Times{80, 110, 150}, {}).trend, Trend::inconclusive);
  EXPECT_NEAR(independent_change(base, Times{130, 131, 129}, {}).estimate, 0.3, 0.001);
}

TEST(Change, ALargeSlowdownAmongScatteredRunsIsSuspect) {
  // Real runs on an overloaded machine, where the new side did 50% more work.
  const Times base{16.3, 11.4, 6, 35.9, 14.5, 26.1}, candidate{16, 26.5, 22.7, 28, 15.4, 24};
  EXPECT_TRUE(independent_change(base, candidate, {}).is_suspect);
  EXPECT_FALSE(independent_change(candidate, base, {}).is_suspect);
}

TEST(Change, ACertainButSmallChangeIsTheSame) {
  const Times base(6, 100), candidate(6, 102);
  EXPECT_EQ(independent_change(base, candidate, {}).trend, Trend::same);
  EXPECT_EQ(independent_change(base, candidate, {.min_effect = 0.01}).trend, Trend::slower);
}

TEST(Change, OneRunASideProvesOnlyAGrossChange) {
  EXPECT_EQ(independent_change(Times{100}, Times{100}, {}).trend, Trend::inconclusive);
  EXPECT_EQ(independent_change(Times{100}, Times{140}, {}).trend, Trend::inconclusive);
  EXPECT_FALSE(independent_change(Times{100}, Times{105}, {}).is_suspect);
  EXPECT_TRUE(independent_change(Times{100}, Times{200}, {}).is_suspect);
  EXPECT_EQ(independent_change(Times{100}, Times{500}, {}).trend, Trend::slower);
  EXPECT_EQ(paired_change(Times{100}, Times{900}, {}).trend, Trend::slower);
}

TEST(Change, TheMachinesSlowStateNeitherHidesNorFakesASlowdown) {
  const Times mixed{100, 101, 99, 160, 161, 162};
  EXPECT_EQ(independent_change(mixed, Times{110, 111, 109, 110, 177, 178}, {}).trend, Trend::slower);
  EXPECT_EQ(independent_change(mixed, Times{160, 161, 159, 256, 257, 258}, {}).trend, Trend::slower);
  EXPECT_EQ(independent_change(mixed, Times{100, 160, 161, 162, 160, 161}, {}).trend, Trend::same);

  const Change all_disturbed = independent_change(Times{100, 160, 161, 162, 160, 161}, Times(6, 161), {});
  EXPECT_EQ(all_disturbed.trend, Trend::inconclusive);
  EXPECT_FALSE(all_disturbed.is_suspect);
  EXPECT_TRUE(
      independent_change(Times{160, 161, 162, 160, 161, 159}, Times{150, 240, 241, 242, 239, 240}, {}).is_suspect);
}

TEST(Change, OnAMachineWithTwoStatesHalfAsMuchAgainNeverPasses) {
  std::mt19937 random(1);
  Noise noise(0.015);
  const auto change_of = [&](double truth) {
    Times base, candidate;
    for (bool is_slow = random() % 2 == 0; base.size() < 6;) {
      for (Times* side : {&base, &candidate}) {
        is_slow = random() % 4 == 0 ? !is_slow : is_slow;
        side->push_back(noise.time((is_slow ? 1.65 : 1) * (side == &base ? 1 : truth)));
      }
    }
    const Change change = independent_change(base, candidate, {});
    return change.trend == Trend::slower || change.is_suspect;
  };
  EXPECT_EQ(count_of(500, [&] { return change_of(1.5); }), 500);
  EXPECT_LE(count_of(500, [&] { return change_of(1); }), 25);
}

TEST(Change, DisturbedRunsMayScatterIfTheFastestAgree) {
  EXPECT_EQ(independent_change(Times{160, 101, 134, 187, 100, 155}, Times{109, 110, 202, 163, 150, 111}, {}).trend,
            Trend::slower);
}

TEST(Change, RunsInTurnsSeeThroughAWanderingMachine) {
  EXPECT_EQ(independent_change(Times{100, 104, 120, 135, 142, 150}, Times{110, 115, 131, 149, 156, 166}, {}).trend,
            Trend::slower);
}

TEST(Change, PairsAcrossTwoStatesDoNotDelayTheAnswer) {
  const Times base{100, 101, 160, 100, 99, 161, 100, 101, 160, 100},
      candidate{106, 107, 106, 106, 105, 107, 170, 107, 170, 106};
  EXPECT_EQ(paired_change(base, candidate, {}).trend, Trend::slower);
}

TEST(Change, ManyRunsSeeThroughWideScatter) {
  Noise noise(0.15, 0.1);
  EXPECT_EQ(independent_change(noise.times(500), noise.times(500, 1.1), {}).trend, Trend::slower);
  EXPECT_EQ(independent_change(noise.times(500), noise.times(500), {}).trend, Trend::same);
}

TEST(Change, IntervalsHoldTheTruth) {
  Noise noise(0.08, 0.1);
  for (const std::size_t runs : {3, 6, 20}) {
    const int held = count_of(1000, [&] {
      const Change change = independent_change(noise.times(runs), noise.times(runs, 1.2), {});
      return change.low <= 0.2 && 0.2 <= change.high;
    });
    EXPECT_GE(held, 935) << runs;
    EXPECT_LE(held, 995) << runs;
  }
}

TEST(Change, ManyBenchmarksRaiseNoMoreAlarmsThanOne) {
  Noise noise(0.1);
  const auto alarms = [&](const Criteria& criteria) {
    return count_of(100, [&] {
      return count_of(40,
                      [&] { return is_change(independent_change(noise.times(6), noise.times(6), criteria).trend); });
    });
  };
  EXPECT_LE(alarms({.benchmarks = 40}), 10);
  EXPECT_GE(alarms({.benchmarks = 1}), 60);
}

TEST(Change, SixRunsCatchThirtyPercentPastADisturbedRun) {
  Noise noise(0.05);
  EXPECT_GE(count_of(200,
                     [&] {
                       Times base = noise.times(6);
                       base[2] *= 2;
                       return independent_change(base, noise.times(6, 1.3), {}).trend == Trend::slower;
                     }),
            190);
}

TEST(Change, TheDetectableSlowdownIsCaughtAboutFourTimesInFive) {
  Noise noise(0.1);
  const int caught = count_of(1000, [&] {
    const double detectable = independent_change(noise.times(10), noise.times(10), {}).detectable;
    return independent_change(noise.times(10), noise.times(10, 1 + detectable), {}).trend == Trend::slower;
  });
  EXPECT_NEAR(caught, 780, 70);
}

TEST(Change, StoppingAtTheFirstAnswerRaisesNoMoreAlarms) {
  Noise noise(0.1, 0.1);
  const Criteria significance_alone{.min_effect = 0};
  EXPECT_LE(count_of(500, [&] { return is_change(first_answer(noise, 1, significance_alone, paired_change)); }), 25);
  // The ordinary interval, used in the same way, shows that this test can tell.
  EXPECT_GE(count_of(200, [&] { return is_change(first_answer(noise, 1, significance_alone, independent_change)); }),
            30);
}

TEST(Change, PairsCatchTenPercentOnAWanderingMachine) {
  Noise noise(0.04, 0.1);
  EXPECT_GE(count_of(200, [&] { return first_answer(noise, 1.1, {}, paired_change) == Trend::slower; }), 190);
}

}  // namespace glproof::stats
