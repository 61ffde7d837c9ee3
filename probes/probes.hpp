#pragma once

#include "engine/check/check.hpp"

// Each is in the file list.cpp of its folder.
namespace glproof::probes {

const engine::Probe& glsl_probe();
const engine::Probe& lang_probe();
const engine::Probe& builtin_probe();
const engine::Probe& fbo_probe();
const engine::Probe& formats_probe();
const engine::Probe& compressed_probe();
const engine::Probe& textures_probe();
const engine::Probe& raster_probe();
const engine::Probe& context_probe();
const engine::Probe& timer_probe();
const engine::Probe& scenes_probe();
const engine::Probe& fragment_probe();
const engine::Probe& buffer_probe();
const engine::Probe& draw_probe();
const engine::Probe& compute_probe();

}  // namespace glproof::probes
