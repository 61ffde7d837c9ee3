#pragma once

#include <vector>

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/pairing.hpp"

namespace glproof::gate {

/// Compares the benchmarks that have a speed on both sides. `policy.criteria` must count those of every section.
std::vector<Timing> compare_timings(const Pairing& pairing, const Policy& policy, Design design);

std::size_t count_timings(const Pairing& pairing);

}  // namespace glproof::gate
