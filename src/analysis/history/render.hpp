#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/history/history.hpp"

namespace glproof::history {

/// "slower  +25.0% time  1.00 G/s -> 800 M/s"
std::string describe(const stats::Step& step);

/// What else changed between the runs on either side of a step, and may be its cause instead of the commits.
std::vector<std::string> other_changes(const Series& series, const stats::Step& step,
                                       std::span<const report::Report> reports);

/// The series that changed, step by step, and a count of the rest.
std::string as_text(std::span<const Series> all_series, std::span<const report::Report> reports);

/// Every series with all its points.
std::string as_json(std::span<const Series> all_series, std::span<const report::Report> reports);

}  // namespace glproof::history
