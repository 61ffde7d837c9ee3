#pragma once

#include <vector>

#include "analysis/diagnosis/fault.hpp"

namespace glproof::diagnosis {

/// Sorts faults into causes, the worst first. docs/problems.md gives the rules.
std::vector<Cause> group_by_cause(std::vector<Fault> faults);

}  // namespace glproof::diagnosis
