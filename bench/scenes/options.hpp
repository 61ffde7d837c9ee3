#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/sampling.hpp"
#include "core/base/size.hpp"

namespace glproof::scenes {

/// How a scene, or the user's shader, is set up. What is empty or absent is left to the scene.
struct SceneOptions {
  std::string name;
  std::string shader;  ///< The user's file, which then goes by `name`.

  std::optional<Size> size;
  std::string image, texture_format;
  std::optional<Filter> filter;
  std::optional<Wrap> wrap;
  std::map<std::string, std::vector<float>> uniforms;

  Size grid{40, 40};
  double fade = 0.002;
  std::uint32_t seed = 1;

  int frames = 60;

  std::string expect;
  int tolerance = 2;

  std::string picture;  ///< The file to render to. Without one, the viewer opens a window.
  double time = 1.5;
  std::optional<std::array<double, 2>> pointer;

  std::vector<std::string> arguments;  ///< All but the first two fields, as they were given, to hand on to a child.
};

}  // namespace glproof::scenes
