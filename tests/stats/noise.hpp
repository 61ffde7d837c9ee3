#pragma once

#include <cmath>
#include <cstddef>
#include <random>
#include <vector>

namespace glproof::test {

/// Seeded times of process runs: a log-normal scatter, and now and then a run that a neighbour slowed by up to double.
class Noise {
 public:
  explicit Noise(double scatter, double disturbed_share = 0) : scatter_(0, scatter), disturbed_(disturbed_share) {}

  double time(double truth = 1) {
    return truth * std::exp(scatter_(engine_)) * (disturbed_(engine_) ? disturbance_(engine_) : 1);
  }

  std::vector<double> times(std::size_t count, double truth = 1) {
    std::vector<double> all(count);
    for (double& each : all) each = time(truth);
    return all;
  }

 private:
  std::mt19937 engine_{1};
  std::normal_distribution<double> scatter_;
  std::bernoulli_distribution disturbed_;
  std::uniform_real_distribution<double> disturbance_{1.1, 2};
};

/// How many of `trials` calls return true.
int count_of(int trials, const auto& trial) {
  int count = 0;
  for (int i = 0; i < trials; ++i) count += trial() ? 1 : 0;
  return count;
}

}  // namespace glproof::test
