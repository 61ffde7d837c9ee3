#pragma once

#include <vector>

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/runs.hpp"

namespace glproof::gate {

/// The runs of one API that are to be compared with each other. One side may have none.
struct Pairing {
  Runs base, candidate;
  std::vector<const Source*> without_context;  ///< New reports that should perhaps have such a run, and have none.
  bool is_other_device = false;                ///< The sides' devices differ, or one side lacks the device.

  [[nodiscard]] const Run& any_run() const { return *(candidate.empty() ? base : candidate).front(); }
};

/// Pairs runs by API, GPU and variant. An API's one remaining device on each side pair up as a change of device.
/// Where the new side has several drivers for one GPU, each is compared apart.
std::vector<Pairing> pair_up(const RunSet& base, const RunSet& candidate);

/// A section with what is known of the pairing's devices, and so far nothing else.
Section section_for(const Pairing& pairing, const Policy& policy);

}  // namespace glproof::gate
