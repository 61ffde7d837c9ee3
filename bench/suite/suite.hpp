#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bench/suite/sweep.hpp"
#include "engine/check/gpu.hpp"
#include "engine/timing/measurement.hpp"

namespace glproof::bench {

/// The benchmarks of one context.
class Suite {
 public:
  /// May take samples before the measurement goes on by its own rule.
  using FirstSamples = std::function<void(timing::Measurement&)>;

  Suite(engine::Gpu& gpu, const Request& request);
  Suite(const Suite&) = delete;
  Suite& operator=(const Suite&) = delete;

  /// In the order of a run.
  [[nodiscard]] std::vector<std::string> names() const;

  /// Measures and judges one of them.
  report::Benchmark run(const std::string& name, const FirstSamples& first_samples = {});

  /// What the last measurement spent outside its samples, on seeding and checking.
  [[nodiscard]] double seconds_verifying() const { return seconds_verifying_; }

 private:
  report::Benchmark measure(const SelectedBenchmark& benchmark, const FirstSamples& first_samples);

  engine::Gpu& gpu_;
  workloads::Resources resources_;
  std::vector<workloads::Workload> workloads_;
  std::vector<SelectedBenchmark> selected_;
  std::optional<double> copy_bytes_per_second_;
  double seconds_verifying_ = 0;
};

}  // namespace glproof::bench
