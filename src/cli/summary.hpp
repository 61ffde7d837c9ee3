#pragma once

#include <string>

#include "core/report/report.hpp"

// What a run prints, in this order. All of it is safe for a terminal.
namespace glproof::cli {

/// The device, and a warning if it is no GPU.
std::string device_summary(const report::Report& report);

/// Counts by API, what ping-pong can use, and the faults with their evidence. A few results are listed one by one.
std::string check_summary(const report::Report& report);

/// Each speed, the faults, and advice.
std::string benchmark_summary(const report::Report& report);

}  // namespace glproof::cli
