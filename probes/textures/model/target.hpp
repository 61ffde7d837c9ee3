#pragma once

#include <glad/gl.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "core/spec/rule.hpp"

namespace glproof::probes::textures {

/// What the third size of a texture counts.
enum class Layers { none, faces, array, slices };

/// A kind of texture that a shader samples by coordinates.
struct Target {
  const char* name;
  const char* title;  ///< As in "a cube map".
  GLenum value;
  int dimensions;  ///< Of the calls that fill it: 2 for glTexImage2D.
  Layers layers;
  glm::ivec3 usual_size;
  const char* sampler;
  const char* swizzle;       ///< The part of a coordinate that its lookups take.
  const char* old_function;  ///< `texture` before GLSL 1.30.
  spec::Rule exists;
  spec::Rule attaches;  ///< Where it can be an FBO's attachment.

  [[nodiscard]] bool has_levels() const { return value != GL_TEXTURE_RECTANGLE; }
  [[nodiscard]] bool is_cube() const { return value == GL_TEXTURE_CUBE_MAP || value == GL_TEXTURE_CUBE_MAP_ARRAY; }

  [[nodiscard]] glm::ivec3 level_size(glm::ivec3 first, int level) const;
  [[nodiscard]] int level_count(glm::ivec3 first) const;

  /// The coordinate of a place in one layer of a level of that size. `place` runs from 0 to 1.
  [[nodiscard]] glm::vec4 coordinate(glm::ivec3 size, glm::vec2 place, int layer) const;
};

const std::vector<Target>& targets();

/// The row of that value, which must exist.
const Target& target(GLenum value);

/// What promises the facilities that several of these checks need.
struct Facilities {
  spec::Rule level_range;  ///< The base and maximum level, and the clamps on the level of detail.
  spec::Rule storage;
  spec::Rule samplers;
  spec::Rule direct_state;
  spec::Rule blit;
  spec::Rule copy_image;
  spec::Rule invalidate;
  spec::Rule version_3;  ///< OpenGL 3.0 with its GLSL, or ES 3.0.
};

const Facilities& facilities();

}  // namespace glproof::probes::textures
