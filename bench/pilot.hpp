#pragma once

#include "sweep.hpp"

namespace glproof::bench {

/// Throws NoSpeed if one pass would take too long: for a GPU's watchdog, or for the default run. Finds that out on
/// smaller grids, before the pass can do harm.
void require_short_passes(workloads::Rig& rig, const Case& benchmark);

}  // namespace glproof::bench
