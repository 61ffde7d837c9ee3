#pragma once

#include "bench/scenes/options.hpp"
#include "shader/model/uniforms.hpp"

namespace glproof::pipeline {

inline shader::Clock clock_of(const scenes::SceneOptions& options) {
  return {options.frames, options.time, options.pointer};
}

}  // namespace glproof::pipeline
