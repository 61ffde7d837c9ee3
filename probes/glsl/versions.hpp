#pragma once

#include "core/spec/glsl_version.hpp"
#include "engine/check/check.hpp"

namespace glproof::probes {

/// glsl/VERSION, which says where a shader may use the version.
engine::Check version_check(spec::GlslVersion version);

}  // namespace glproof::probes
