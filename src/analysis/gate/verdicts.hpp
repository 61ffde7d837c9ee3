#pragma once

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/pairing.hpp"

namespace glproof::gate {

/// Adds the findings about the statuses of checks and benchmarks, and their counts, to `section`.
void compare_verdicts(const Pairing& pairing, const Policy& policy, Excuses& excuses, Section& section);

}  // namespace glproof::gate
