#pragma once

#include <string>
#include <vector>

#include "bench/scenes/options.hpp"
#include "bench/workloads/workload.hpp"

namespace glproof::bench {

/// What to time.
struct Request {
  std::vector<std::string> filters;
  bool full = false;
  workloads::Pins pins;
  scenes::SceneOptions scene;
};

/// One benchmark.
struct SelectedBenchmark {
  std::string name;
  const workloads::Workload* workload;
  const workloads::Variant* variant;
  Size size;
  bool is_requested;  ///< By its size or by --full, so that it is worth a longer wait than the default run allows.
};

/// The benchmarks that are asked for on this device, in order, with the yardstick first.
std::vector<SelectedBenchmark> select_benchmarks(const std::vector<workloads::Workload>& workloads, const Request& work,
                                                 const gl::Driver& driver);

/// The `copy` whose bytes a second the other benchmarks are given as a share of.
std::string yardstick_name(const gl::Driver& driver);

}  // namespace glproof::bench
