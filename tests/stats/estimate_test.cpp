#include "analysis/stats/estimate.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace glproof::stats {

TEST(Estimate, MedianOfOddAndEvenCounts) {
  EXPECT_EQ(median({5}), 5);
  EXPECT_EQ(median({9, 1, 4}), 4);
  EXPECT_EQ(median({9, 1, 4, 2}), 3);
}

TEST(Estimate, TrimmedMeanIgnoresTheOuterFifths) {
  // Winsorised, these are 2 2 3 7 7: mean 4.2, and 26.8 in squares over 3 x 2.
  const Estimate estimate = trimmed_mean({1000, 2, 3, 7, -50});
  EXPECT_DOUBLE_EQ(estimate.value, 4);
  EXPECT_DOUBLE_EQ(estimate.error, std::sqrt(26.8 / 6));
  EXPECT_EQ(estimate.freedom, 2);
}

TEST(Estimate, DifferenceHasWelchsFreedom) {
  const Estimate change = difference({1, 3, 5}, {11, 4, 8});
  EXPECT_DOUBLE_EQ(change.value, 10);
  EXPECT_DOUBLE_EQ(change.error, 5);
  EXPECT_DOUBLE_EQ(change.freedom, 625 / (81.0 / 5 + 256.0 / 8));
}

TEST(Estimate, AgreesWithStudentsTable) {
  EXPECT_NEAR(margin({0, 1, 10}, 0.05), 2.228, 0.001);
  EXPECT_NEAR(margin({0, 2, std::numeric_limits<double>::infinity()}, 0.05), 2 * 1.960, 0.001);
  EXPECT_NEAR(p_value({-3.169, 1, 10}), 0.01, 0.0001);
}

TEST(Estimate, BinomialTail) {
  EXPECT_DOUBLE_EQ(chance_of_at_least(3, 4, 0.5), 5.0 / 16);
  EXPECT_EQ(chance_of_at_least(0, 4, 0), 1);
  EXPECT_EQ(chance_of_at_least(4, 4, 0), 0);
}

TEST(Estimate, TheMedianIsBoundedFromSevenValuesOn) {
  // The likelihood ratio of n values on one side is 2^n (2n)! / (4^n n! n!): 14.4 for six, and 26.8 for seven.
  EXPECT_FALSE(median_at_any_time({1, 2, 3, 4, 5, 6}, 0.05));
  const Interval seven = median_at_any_time({7, 2, 3, 4, 5, 6, 1}, 0.05).value_or(Interval{});
  EXPECT_EQ(std::pair(seven.low, seven.high), std::pair(1.0, 7.0));
}

}  // namespace glproof::stats
