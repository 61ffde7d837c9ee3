#pragma once

#include <span>
#include <string>

#include "analysis/history/history.hpp"

namespace glproof::history {

/// The series that changed, step by step, and a count of the rest.
std::string as_text(std::span<const Series> all_series, std::span<const report::Report> reports);

/// Every series with all its points.
std::string as_json(std::span<const Series> all_series, std::span<const report::Report> reports);

}  // namespace glproof::history
