#include "gl/mesh.hpp"

#include "spec/rules.hpp"

namespace glproof::gl {

Mesh::Mesh(const Driver& driver, GLenum primitive, std::vector<glm::vec3> positions)
    : primitive_(primitive), positions_(std::move(positions)) {
  if (!driver.has(spec::rules::shaders)) return;
  if (driver.has(spec::rules::vertex_arrays)) array_.emplace();
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.emplace().id());
  glBufferData(GL_ARRAY_BUFFER, std::ssize(positions_) * sizeof(glm::vec3), positions_.data(), GL_STATIC_DRAW);
}

void Mesh::bind() const {
  if (buffer_) {
    if (array_) glBindVertexArray(array_->id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_->id());
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
  } else {
    glVertexPointer(3, GL_FLOAT, 0, positions_.data());
    glTexCoordPointer(2, GL_FLOAT, sizeof(glm::vec3), positions_.data());
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
  }
}

Mesh quad(const Driver& driver, float z) {
  return {driver, GL_TRIANGLE_STRIP, {{-1, -1, z}, {1, -1, z}, {-1, 1, z}, {1, 1, z}}};
}

}  // namespace glproof::gl
