#pragma once

#include "core/report/report.hpp"
#include "engine/check/check.hpp"

namespace glproof::engine {

/// Runs a check's experiment if it is on offer, and gives the verdict.
report::Check judge(const Check& check, Gpu& gpu);

}  // namespace glproof::engine
