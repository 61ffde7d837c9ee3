#pragma once

#include <string>

#include "core/report/report.hpp"

// What a run prints. All of it is safe for a terminal.
namespace glproof::cli {

/// The device, and a warning if it is no GPU.
std::string device_summary(const report::Report& report);

enum class Detail { screen, full };

/// The answer and the problems. A few results are then listed one by one. In full, it adds every fault, the counts by
/// API, what ping-pong can use, and `benchmark_summary`.
std::string run_summary(const report::Report& report, Detail detail);

/// Each speed, why the others have none, and advice.
std::string benchmark_summary(const report::Report& report);

}  // namespace glproof::cli
