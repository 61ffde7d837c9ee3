#include "engine/timing/stopping.hpp"

#include <gtest/gtest.h>

#include <random>

namespace glproof::timing {
namespace {

std::vector<double> normal_samples(std::size_t count, double spread, unsigned seed = 1) {
  std::mt19937 random(seed);
  std::normal_distribution<double> normal(1000, 1000 * spread);
  std::vector<double> samples(count);
  for (double& sample : samples) sample = normal(random);
  return samples;
}

/// 1000, and as far as `spread` to either side of it, in turn.
std::vector<double> zigzag(std::size_t count, double spread) {
  std::vector<double> samples(count);
  for (std::size_t i = 0; i < count; ++i) samples[i] = 1000 * (1 + spread * (static_cast<double>(i % 3) - 1));
  return samples;
}

TEST(Spread, IsTheStandardDeviationOfNormalSamplesWhateverTheOutliers) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    auto samples = normal_samples(2000, 0.05, seed);
    samples[7] = 1e9;
    EXPECT_NEAR(spread_of(samples), 0.05, 0.005);
  }
}

TEST(Stopping, QuietSamplesStopEarlyButNotAtOnce) {
  EXPECT_EQ(reason_to_stop(zigzag(6, 0.001), 0.1), std::nullopt);
  EXPECT_EQ(reason_to_stop(zigzag(12, 0.001), 0.1), StopReason::low_noise);
}

TEST(Stopping, NoisySamplesGoOnWhileTheNoiseFalls) {
  EXPECT_EQ(reason_to_stop(zigzag(12, 0.2), 0.1), std::nullopt);
  EXPECT_EQ(reason_to_stop(zigzag(24, 0.2), 0.1), StopReason::noise_settled);
  auto calming = zigzag(12, 0.2);
  for (const double sample : zigzag(12, 0.05)) calming.push_back(sample);
  EXPECT_EQ(reason_to_stop(calming, 0.1), std::nullopt);
  EXPECT_EQ(reason_to_stop(calming, 10), StopReason::time_limit);
}

TEST(Stopping, EvenASlowBenchmarkGetsFiveSamples) {
  EXPECT_EQ(reason_to_stop(zigzag(4, 0.2), 100), std::nullopt);
  EXPECT_EQ(reason_to_stop(zigzag(5, 0.2), 100), StopReason::time_limit);
}

}  // namespace
}  // namespace glproof::timing
