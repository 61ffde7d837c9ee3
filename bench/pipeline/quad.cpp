#include "bench/pipeline/quad.hpp"

#include <array>
#include <cstdint>
#include <glm/vec4.hpp>

#include "core/spec/rules.hpp"

namespace glproof::pipeline {
namespace {

using Corner = std::array<glm::vec4, 4>;  ///< In the order of Attribute::Meaning.

Corner corner_at(int index) {
  Corner corner;
  for (int i = 0; i < 4; ++i) corner[i] = quad_attribute(static_cast<shader::Attribute::Meaning>(i), index);
  return corner;
}

}  // namespace

Quad::Quad(const gl::Driver& driver) {
  if (driver.has(spec::rules::vertex_arrays)) array_.emplace();
  const std::array corners{corner_at(0), corner_at(1), corner_at(2), corner_at(3)};
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners.data(), GL_STATIC_DRAW);
}

Quad::Layout Quad::layout_of(const gl::Program& program, const shader::Pass& pass) {
  // A compatibility profile draws nothing without attribute 0, which is also its gl_Vertex.
  Layout layout{{0, shader::Attribute::Meaning::position}};
  for (const auto& [name, meaning] : pass.attributes) {
    if (const GLint location = glGetAttribLocation(program.id(), name.c_str()); location >= 0)
      layout[location] = meaning;
  }
  return layout;
}

void Quad::use(const Layout& layout) {
  if (in_use_ != nullptr && *in_use_ == layout) return;
  release();
  if (array_) glBindVertexArray(array_->id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  for (const auto& [location, meaning] : layout) {
    const auto offset = static_cast<std::uintptr_t>(meaning) * sizeof(glm::vec4);
    glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(Corner), reinterpret_cast<const void*>(offset));
    glEnableVertexAttribArray(location);
  }
  in_use_ = &layout;
}

void Quad::release() {
  if (in_use_ == nullptr) return;
  for (const auto& [location, meaning] : *std::exchange(in_use_, nullptr)) {
    if (location != 0) glDisableVertexAttribArray(location);
  }
}

}  // namespace glproof::pipeline
