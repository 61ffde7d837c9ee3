#pragma once

#include <string>
#include <vector>

#include "core/report/report.hpp"

namespace glproof::diagnosis {

/// A sentence for each reason why a run of glproof says nothing about some checks. Empty for a whole run.
std::vector<std::string> gaps_in(const report::Report& report);

}  // namespace glproof::diagnosis
