#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <optional>
#include <vector>

#include "host/native/session/session.hpp"
#include "sweep.hpp"

namespace glproof::bench {

/// The benchmarks of one context, registered with Google Benchmark for as long as this lasts.
class Suite {
 public:
  explicit Suite(native::Session& session);
  Suite(const Suite&) = delete;
  Suite& operator=(const Suite&) = delete;
  ~Suite() { benchmark::ClearRegisteredBenchmarks(); }

  [[nodiscard]] bool is_empty() const { return selected_.empty(); }

 private:
  void run(const SelectedBenchmark& benchmark, benchmark::State& state);
  report::Benchmark measure(const SelectedBenchmark& benchmark, benchmark::State& state);

  native::Session& session_;
  workloads::Resources resources_;
  std::vector<workloads::Workload> workloads_;
  std::vector<SelectedBenchmark> selected_;
  std::map<const SelectedBenchmark*, int> steps_per_sample_;
  std::optional<double> copy_bytes_per_second_;
};

}  // namespace glproof::bench
