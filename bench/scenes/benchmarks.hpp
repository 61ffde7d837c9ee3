#pragma once

#include "bench/scenes/options.hpp"
#include "bench/workloads/workload.hpp"

namespace glproof::scenes {

/// scene/NAME/rgba8/none: a step is one frame.
workloads::Workload scene_workload();

/// shader/NAME/FORMAT/FILTER, for the user's shader.
workloads::Workload shader_workload(const SceneOptions& options);

}  // namespace glproof::scenes
