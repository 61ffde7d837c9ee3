#include "analysis/stats/steps.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "stats/noise.hpp"

namespace glproof::stats {
namespace {

struct Level {
  std::size_t runs;
  double value;
};

std::vector<double> series_of(test::Noise& noise, const std::vector<Level>& levels) {
  std::vector<double> values;
  for (const Level& level : levels) std::ranges::copy(noise.times(level.runs, level.value), back_inserter(values));
  return values;
}

/// In how many of 200 noisy series exactly the true steps are found, each within two runs.
int times_placed(test::Noise noise, const std::vector<Level>& levels) {
  return test::count_of(200, [&] {
    const std::vector<Step> steps = find_steps(series_of(noise, levels));
    std::size_t edge = 0;
    return std::equal(steps.begin(), steps.end(), levels.begin(), levels.end() - 1, [&](Step step, Level before) {
      edge += before.runs;
      return step.index + 2 >= edge && step.index <= edge + 2;
    });
  });
}

}  // namespace

TEST(Steps, AreExactWithoutNoise) {
  const std::vector<Step> steps = find_steps(std::vector<double>{8, 8, 8, 8, 4, 4, 4, 9, 9, 9, 9, 9});
  ASSERT_EQ(steps.size(), 2U);
  EXPECT_EQ(steps[0].index, 4U);
  EXPECT_EQ(steps[0].before, 8);
  EXPECT_EQ(steps[0].after, 4);
  EXPECT_EQ(steps[1].index, 7U);
}

TEST(Steps, ShortSeriesSpikesAndSmallMovesAreNone) {
  EXPECT_TRUE(find_steps({}).empty());
  EXPECT_TRUE(find_steps(std::vector<double>{1, 1, 9, 9, 9}).empty());
  EXPECT_TRUE(find_steps(std::vector<double>{9, 1, 1, 1, 1, 9, 9, 1, 1, 1, 1, 9}).empty());
  EXPECT_TRUE(find_steps(std::vector<double>{100, 100, 100, 100, 103, 103, 103, 103}).empty());
}

TEST(Steps, FlatSeriesHaveNone) {
  for (const std::size_t runs : {8, 40, 200}) {
    EXPECT_GE(times_placed(test::Noise(0.1), {{runs, 1}}), 190) << runs;
    EXPECT_GE(times_placed(test::Noise(0.03, 0.1), {{runs, 1}}), 190) << runs;
  }
}

TEST(Steps, TenPercentIsPlacedWithinTwoRuns) {
  EXPECT_GE(times_placed(test::Noise(0.03), {{20, 1}, {20, 1.1}}), 190);
  EXPECT_GE(times_placed(test::Noise(0.02, 0.1), {{20, 1}, {20, 1.1}}), 170);
  EXPECT_GE(times_placed(test::Noise(0.02), {{40, 1}, {4, 1.1}}), 190);
}

TEST(Steps, ARevertedRegressionIsTwo) { EXPECT_GE(times_placed(test::Noise(0.02), {{60, 1}, {6, 1.2}, {60, 1}}), 190); }

}  // namespace glproof::stats
