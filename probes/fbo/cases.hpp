#pragma once

#include <vector>

#include "engine/harness/probe.hpp"

namespace glproof::probes {

void add_entry_point_cases(std::vector<harness::Case>& cases);
void add_depth_stencil_cases(std::vector<harness::Case>& cases);
void add_status_cases(std::vector<harness::Case>& cases);
void add_pass_cases(std::vector<harness::Case>& cases);
void add_srgb_cases(std::vector<harness::Case>& cases);

}  // namespace glproof::probes
