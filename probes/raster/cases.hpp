#pragma once

#include <vector>

#include "engine/harness/probe.hpp"

namespace glproof::probes {

void add_surface_cases(std::vector<harness::Case>& cases);
void add_reading_cases(std::vector<harness::Case>& cases);
void add_point_cases(std::vector<harness::Case>& cases);
void add_step_cases(std::vector<harness::Case>& cases);

}  // namespace glproof::probes
