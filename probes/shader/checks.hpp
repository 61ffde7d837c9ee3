#pragma once

#include "bench/scenes/options.hpp"
#include "engine/check/check.hpp"

namespace glproof::probes {

/// shader/NAME, then shader/NAME/glsl/VERSION and shader/NAME/format/FORMAT for each. They share what they compile, so
/// one list serves one context, and must not outlast it or the options.
engine::Checks users_shader_checks(const scenes::SceneOptions& options);

}  // namespace glproof::probes
