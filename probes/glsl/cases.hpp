#pragma once

#include <vector>

#include "engine/harness/probe.hpp"

namespace glproof::probes {

void add_version_cases(std::vector<harness::Case>& cases);
void add_precision_cases(std::vector<harness::Case>& cases);

}  // namespace glproof::probes
