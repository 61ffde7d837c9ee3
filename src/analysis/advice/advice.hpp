#pragma once

#include <string>
#include <vector>

#include "core/report/report.hpp"

namespace glproof::advice {

/// What the benchmarks of one context suggest to an application developer: a few sentences of plain text, the most
/// useful first. Only verified speeds count, and only those that differ in one respect are compared. The text quotes
/// the report's result names, so escape it like any other text from a report.
std::vector<std::string> advise(const report::Context& context);

}  // namespace glproof::advice
