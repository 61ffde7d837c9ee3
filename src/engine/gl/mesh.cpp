#include "engine/gl/mesh.hpp"

#include "core/spec/rules.hpp"

namespace glproof::gl {

Mesh::Mesh(const Driver& driver, GLenum primitive, std::vector<glm::vec3> positions)
    : primitive_(primitive), positions_(std::move(positions)), is_fixed_function_(!driver.has(spec::rules::shaders)) {
  if (!driver.has(spec::rules::vertex_buffers)) return;
  if (driver.has(spec::rules::vertex_arrays)) array_.emplace();
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.emplace().id());
  glBufferData(GL_ARRAY_BUFFER, std::ssize(positions_) * sizeof(glm::vec3), positions_.data(), GL_STATIC_DRAW);
}

void Mesh::bind() const {
  if (array_) glBindVertexArray(array_->id());
  if (buffer_) glBindBuffer(GL_ARRAY_BUFFER, buffer_->id());
  if (is_fixed_function_) {
    const glm::vec3* first = buffer_ ? nullptr : positions_.data();
    glVertexPointer(3, GL_FLOAT, 0, first);
    glTexCoordPointer(2, GL_FLOAT, sizeof(glm::vec3), first);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
  } else {
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
  }
}

Mesh quad(const Driver& driver, float z) {
  return {driver, GL_TRIANGLE_STRIP, {{-1, -1, z}, {1, -1, z}, {-1, 1, z}, {1, 1, z}}};
}

void enable_point_sprites(const Driver& driver) {
  if (!is_es(driver.api())) glEnable(GL_PROGRAM_POINT_SIZE);
  if (is_compatibility_profile(driver.api())) glEnable(GL_POINT_SPRITE);
}

double largest_point(const Driver& driver) {
  return std::max(1.0,
                  driver.limit(is_core_profile(driver.api()) ? "GL_POINT_SIZE_RANGE" : "GL_ALIASED_POINT_SIZE_RANGE"));
}

}  // namespace glproof::gl
