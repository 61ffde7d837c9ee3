#pragma once

#include <span>
#include <string>

#include "analysis/stats/history.hpp"

namespace glproof::gate {

/// The series that changed, step by step, and a count of the rest.
std::string history_as_text(std::span<const stats::Series> history, std::span<const report::Report> reports);

/// Every series with all its points.
std::string history_as_json(std::span<const stats::Series> history, std::span<const report::Report> reports);

}  // namespace glproof::gate
