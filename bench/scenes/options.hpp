#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/size.hpp"
#include "shader/read/options.hpp"

namespace glproof::shader {
struct Pipeline;
}

namespace glproof::scenes {

/// How a scene, or the user's shader, is set up. What is empty or absent is left to the scene. Scenes share the image,
/// the format and the sampling with shaders.
struct SceneOptions : shader::Options {
  std::string name;
  std::string shader;                                ///< The user's file, which then goes by `name`.
  std::shared_ptr<const shader::Pipeline> pipeline;  ///< What the host has read from that file.

  std::optional<Size> size;

  Size grid{40, 40};
  double fade = 0.002;
  std::uint32_t seed = 1;

  int frames = 60;

  std::string expect;
  double tolerance = 2;

  std::string picture;  ///< The file to render to. Without one, the viewer opens a window.
  bool with_alpha = false;
  std::optional<double> time;  ///< Of a scene, or of a shader's last frame.
  std::optional<std::array<double, 2>> pointer;

  std::vector<std::string> arguments;  ///< The options with values, in pairs as they were given, to hand on to a child.
};

}  // namespace glproof::scenes
