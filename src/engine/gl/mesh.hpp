#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::gl {

/// Positions in clip space, for the attribute `position` or, without shaders, for the fixed-function pipeline, where
/// they are the texture coordinates too.
class Mesh {
 public:
  Mesh(const Driver& driver, GLenum primitive, std::vector<glm::vec3> positions);

  /// Makes this the mesh that `draw_bound` draws.
  void bind() const;
  void draw_bound() const { glDrawArrays(primitive_, 0, static_cast<GLsizei>(positions_.size())); }

  void draw() const {
    bind();
    draw_bound();
  }

 private:
  GLenum primitive_;
  std::vector<glm::vec3> positions_;
  bool is_fixed_function_;
  std::optional<VertexArray> array_;
  std::optional<Buffer> buffer_;
};

/// Covers the viewport, at a depth from -1 to 1.
Mesh quad(const Driver& driver, float z = 0);

/// Makes points take their size from the vertex shader, and gives them gl_PointCoord, as ES always does.
void enable_point_sprites(const Driver& driver);

/// The widest point that the driver advertises.
double largest_point(const Driver& driver);

}  // namespace glproof::gl
