#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/gate/comparison.hpp"

namespace glproof::gate {

enum class Side { base, candidate };

constexpr std::array<std::string_view, 2> names_of(Side /*tag*/) { return {"base", "new"}; }

/// One benchmark, with the tuned settings that both sides must use.
struct PinnedBenchmark {
  Api api;
  std::string name;
  report::ByName<std::int64_t> settings;
};

/// How `interleave` reaches the outside world.
struct Launcher {
  /// Runs a side in a new process: one benchmark, or without `pinned` all that were selected.
  std::function<report::Report(Side side, const std::optional<PinnedBenchmark>& pinned)> run;
  std::function<void(const PinnedBenchmark& pinned, std::size_t pairs, stats::Trend trend)> on_finished;
  std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

struct Schedule {
  std::chrono::duration<double> budget;  ///< For each benchmark.
  std::uint32_t seed;
};

/// Runs each benchmark in pairs, each pair in random order, until its trend is clear or its budget is spent. Then
/// compares. A first run of each side finds the benchmarks, tunes them and warms the caches; its times are not used.
Comparison interleave(const Launcher& launcher, const Schedule& schedule, Policy policy);

}  // namespace glproof::gate
