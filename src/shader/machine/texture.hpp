#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "shader/machine/liberty.hpp"
#include "shader/model/images.hpp"

// GL's sampler, for one lane (OpenGL 4.6 sections 8.13 to 8.15). Colours are the bits of floats or of integers.
namespace glproof::shader {

struct Texture {
  std::vector<Level> levels;  ///< With 32 bits a channel, and with 0, 0, 0, 1 in those that the format lacks.
  Shape shape = Shape::flat;
  bool is_srgb = false;
  float step = 0;  ///< Between the values of a normalized format. A filter need be no finer.
};

struct Binding {
  const Texture* texture;
  Filter filter = Filter::nearest;
  Wrap wrap = Wrap::clamp;
};

/// All zero if there is no such level.
glm::ivec3 extent_of(const Texture& texture, int level);

/// All zero outside.
glm::uvec4 fetch(const Texture& texture, glm::ivec3 at, int level);

/// The level of detail for those derivatives. Without a liberty, these two are exact.
float level_for(const Texture& texture, glm::vec3 at, glm::vec3 across, glm::vec3 upward, const Liberty* liberty);

glm::uvec4 sample(const Binding& binding, glm::vec3 at, float level, glm::ivec3 offset, const Liberty* liberty);

}  // namespace glproof::shader
