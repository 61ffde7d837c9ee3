#pragma once

#include "bench/scenes/options.hpp"
#include "bench/workloads/workload.hpp"

namespace glproof::pipeline {

/// For one draw, shader/NAME/FORMAT/FILTER. For more, shader/NAME/frame/FORMAT and shader/NAME/pass/PASS. The options
/// hold the pipeline.
workloads::Workload shader_workload(const scenes::SceneOptions& options);

}  // namespace glproof::pipeline
