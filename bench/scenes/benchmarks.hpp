#pragma once

#include "bench/workloads/workload.hpp"

namespace glproof::scenes {

/// scene/NAME/rgba8/none: a step is one frame.
workloads::Workload scene_workload();

}  // namespace glproof::scenes
