#pragma once

#include <string>
#include <vector>

#include "host/native/runner/devices.hpp"

namespace glproof::runner {

/// A report of the device and this machine, with no results yet.
report::Report begin_report(const Settings& settings, const Device& device);

/// The checks that the filters select; the same in every context.
std::vector<std::string> selected_checks(const Settings& settings);

// These add results to a report from `begin_report`, show their progress, and mark it partial if interrupted.
void run_checks(const Settings& settings, const Device& device, report::Report& report);
void run_benchmarks(const Settings& settings, const Device& device, report::Report& report);

}  // namespace glproof::runner
