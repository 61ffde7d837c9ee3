#pragma once

#include <string>

#include "bench/scenes/options.hpp"
#include "engine/check/check.hpp"
#include "shader/results.hpp"

namespace glproof::probes {

/// shader/NAME/glsl/VERSION
engine::Id users_version_id(const std::string& name, const spec::GlslVersion& version);

/// shader/NAME/format/FORMAT, or shader/NAME/buffer/BUFFER/FORMAT.
engine::Id users_format_id(const scenes::SceneOptions& options, const shader::FormatTrial& trial);

/// shader/NAME, then one for each version and each of `shader::format_trials`. They share what they compile, so one
/// list serves one context, and must not outlast it or the options, which hold the pipeline.
engine::Checks users_shader_checks(const scenes::SceneOptions& options);

}  // namespace glproof::probes
