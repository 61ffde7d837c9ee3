#pragma once

#include <glm/vec4.hpp>
#include <optional>
#include <vector>

#include "cases/format/case.hpp"
#include "engine/gl/handles.hpp"
#include "engine/gl/program.hpp"

namespace glproof::cases {

/// Before linking: puts the attributes piglit_vertex and piglit_texcoord where rectangles feed them.
void bind_rect_attributes(GLuint program);

/// The draw commands of a case. No attribute stays enabled between them.
class Geometry {
 public:
  Geometry(const gl::Driver& driver, const gl::Program& program, const Case& given);

  /// False if it is no draw command.
  bool draw(const Command& command) const;

 private:
  struct Rect {
    glm::vec4 place;  ///< The corner and the size, in clip space.
    std::optional<glm::vec4> texture;
    GLenum primitive = GL_TRIANGLE_STRIP;
    GLsizei instances = 1;
  };

  void draw_rect(const Rect& rect) const;
  void draw_arrays(GLenum primitive, GLint first, GLsizei count, GLsizei instances) const;

  const VertexData& data_;
  Size size_;
  bool feeds_gl_vertex_;
  std::vector<GLint> locations_;  ///< Of the columns; negative where the program does not use one.
  std::optional<gl::VertexArray> array_;
  gl::Buffer corners_, rows_;
};

}  // namespace glproof::cases
