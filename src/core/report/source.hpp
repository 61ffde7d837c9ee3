#pragma once

#include "core/report/report.hpp"

namespace glproof::report {

/// Whether it was converted from another tool's output, so that nothing in it was drawn.
inline bool is_imported(const Report& report) { return !report.source.empty() && report.source != "glproof"; }

}  // namespace glproof::report
