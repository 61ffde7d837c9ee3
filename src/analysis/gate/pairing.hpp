#pragma once

#include <span>
#include <vector>

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/runs.hpp"

namespace glproof::gate {

/// The runs to be compared with each other, and a section that so far holds what is known of their devices.
struct Pairing {
  Runs base, candidate;
  Section section;
};

/// Pairs contexts by API and device. An API's one remaining device on each side pair up as a change of device.
std::vector<Pairing> pair_up(std::span<const report::Report> base, std::span<const report::Report> candidate,
                             const Policy& policy);

}  // namespace glproof::gate
