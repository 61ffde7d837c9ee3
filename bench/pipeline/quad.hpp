#pragma once

#include <map>
#include <optional>

#include "engine/gl/handles.hpp"
#include "engine/gl/program.hpp"
#include "shader/model/pipeline.hpp"

namespace glproof::pipeline {

/// The quad that fills a target, with every attribute that a user's vertex shader may ask for.
class Quad {
 public:
  using Layout = std::map<GLuint, shader::Attribute::Meaning>;  ///< By location.

  explicit Quad(const gl::Driver& driver);

  static Layout layout_of(const gl::Program& program, const shader::Pass& pass);

  /// Readies it for `draw`. The layout must last until `release`.
  void use(const Layout& layout);
  static void draw() { glDrawArrays(GL_TRIANGLE_STRIP, 0, 4); }

  /// Before any other mesh is drawn.
  void release();

 private:
  std::optional<gl::VertexArray> array_;
  gl::Buffer buffer_;
  const Layout* in_use_ = nullptr;
};

}  // namespace glproof::pipeline
