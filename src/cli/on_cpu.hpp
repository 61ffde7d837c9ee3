#pragma once

#include "bench/scenes/options.hpp"
#include "core/base/error.hpp"

// The user's shader on the CPU, for `audit` and `render --reference`.
namespace glproof::cli {

/// Returns what `work` does, and puts the shader's file before the message of its InputError.
auto naming_file(const scenes::SceneOptions& scene, const auto& work) try {
  return work();
} catch (const InputError& error) {
  throw InputError(scene.shader + ": " + error.what());
}

void render_on_cpu(const scenes::SceneOptions& scene);

}  // namespace glproof::cli
