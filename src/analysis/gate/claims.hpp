#pragma once

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/pairing.hpp"

namespace glproof::gate {

/// Adds a finding for each extension that is gone, and for each limit or version that was cut. An application may need
/// any of them, whether or not a check covers it.
void compare_claims(const Pairing& pairing, Excuses& excuses, Section& section);

}  // namespace glproof::gate
