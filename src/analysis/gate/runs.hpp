#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/report/device.hpp"
#include "core/report/report.hpp"

namespace glproof::gate {

/// Checks are most of a report, and a long history has no use for them.
enum class Keep { everything, speeds };

/// The reports in files and folders. Copies of a report count once, as they are no further evidence.
/// Throws InputError, also if there is none.
std::vector<report::Report> load_runs(std::span<const std::filesystem::path> paths, Keep keep = Keep::everything);

/// What one process run found for one API.
struct Run {
  const report::Report* report;
  const report::Context* context;  ///< Null if the run could not make one.
};

using Runs = std::vector<Run>;

/// What repeated runs have in common.
struct Target {
  Api api;
  report::Device device;
  auto operator<=>(const Target&) const = default;
};

std::map<Target, Runs> by_target(std::span<const report::Report> reports);

enum class Half { checks, benchmarks };

/// Calls `visit(half, name, verdict)` for each check and each benchmark.
void for_each_verdict(const report::Context& context, const auto& visit) {
  for (const auto& [name, check] : context.checks) visit(Half::checks, name, check);
  for (const auto& [name, benchmark] : context.benchmarks) visit(Half::benchmarks, name, benchmark);
}

/// Each benchmark's results that have a speed, in the order of the runs.
using Timed = std::vector<const report::Benchmark*>;
report::ByName<Timed> timed_benchmarks(const Runs& runs);

std::vector<double> speeds_of(const Timed& results);

}  // namespace glproof::gate
