#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/gl/canvas.hpp"
#include "engine/gl/painter.hpp"
#include "probes/textures/model/target.hpp"

namespace glproof::probes::textures {

/// Pixels in a row, along which the coordinate changes evenly from one outer edge to the other.
///
/// A run that moves along one axis of a texture has an exact level of detail, whereas GL may overrate the scale of a
/// quad by the sum of its axes (OpenGL ES 3.0 section 3.8.10.1). So every level can be seen without textureLod.
struct Run {
  glm::vec4 from, to;
  int pixels = 1;
  glm::vec4 detail{0};  ///< For the lookup's own use.
};

/// One pixel, at one coordinate.
inline Run point(const glm::vec4& coordinate, const glm::vec4& detail = glm::vec4(0)) {
  return {coordinate, coordinate, 1, detail};
}

/// How a shader reads a texture.
struct Lookup {
  const char* sampler;
  std::string expression;  ///< Of `image`, `coordinate` and `detail`. SAMPLE stands for `texture`, or `old_function`.
  const char* old_function = "";
  GLenum target = GL_NONE;  ///< For the fixed-function pipeline.
  gl::Numbers numbers = gl::Numbers::floats;
  int unit = 0;
};

Lookup plain_lookup(const Target& target, gl::Numbers numbers = gl::Numbers::floats);

/// Samples a texture of any target in one draw, to 8 bits, by a shader or else by fixed function.
class Viewer {
 public:
  explicit Viewer(const gl::Driver& driver);

  /// Returns the pixels of all runs in order, as one row. Whole numbers come back divided by 255. It starts from the
  /// known GL state, in which it calls `bind`, and leaves its own target bound.
  reference::Image look(const Lookup& lookup, const std::vector<Run>& runs, const std::function<void()>& bind);

 private:
  struct Vertex {
    glm::vec4 position, coordinate, detail;
  };

  const gl::Program& program_for(const Lookup& lookup);
  void draw_by_shader(const Lookup& lookup, const std::vector<Vertex>& vertices);
  void draw_by_fixed_function(GLenum target, const std::vector<Vertex>& vertices) const;

  const gl::Driver& driver_;
  gl::Canvas canvas_;
  std::map<std::string, gl::Program> programs_;
};

}  // namespace glproof::probes::textures
