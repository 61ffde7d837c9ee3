#include "cases/run/geometry.hpp"

#include <array>
#include <glm/vec2.hpp>

#include "cases/run/uniforms.hpp"
#include "core/spec/rules.hpp"

namespace glproof::cases {
namespace {

constexpr GLuint vertex_location = 0, texcoord_location = 1;

const void* buffer_offset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

void submit(GLenum primitive, GLint first, GLsizei count, GLsizei instances) {
  if (instances == 1) return glDrawArrays(primitive, first, count);
  glDrawArraysInstanced(primitive, first, count, instances);
}

void submit_corners(GLenum primitive, GLsizei instances) {
  if (primitive != GL_PATCHES) return submit(primitive, 0, 4, instances);
  GLint before = 0;
  glGetIntegerv(GL_PATCH_VERTICES, &before);
  glPatchParameteri(GL_PATCH_VERTICES, 4);
  submit(primitive, 0, 4, instances);
  glPatchParameteri(GL_PATCH_VERTICES, before);
}

}  // namespace

void bind_rect_attributes(GLuint program) {
  glBindAttribLocation(program, vertex_location, "piglit_vertex");
  glBindAttribLocation(program, texcoord_location, "piglit_texcoord");
}

Geometry::Geometry(const gl::Driver& driver, const gl::Program& program, const Case& given)
    : data_(given.vertex_data),
      size_(given.requirements.size),
      feeds_gl_vertex_(has_fixed_function(driver.api()) && glGetAttribLocation(program.id(), "piglit_vertex") < 0) {
  if (driver.has(spec::rules::vertex_arrays)) glBindVertexArray(array_.emplace().id());
  for (const VertexData::Column& column : data_.columns) {
    const GLint first = glGetAttribLocation(program.id(), column.attribute.c_str());
    locations_.push_back(first < 0 ? first : first + column.location_offset);
  }
  std::vector<std::byte> bytes;
  for (const std::vector<double>& row : data_.rows) {
    auto number = row.begin();
    for (const VertexData::Column& column : data_.columns) {
      for (int i = 0; i < column.type.rows; ++i) append_scalar(bytes, *number++, column.type.scalar);
    }
  }
  if (bytes.empty()) return;
  glBindBuffer(GL_ARRAY_BUFFER, rows_.id());
  glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
}

bool Geometry::draw(const Command& command) const {
  const std::vector<double>& n = command.numbers;
  const auto whole = [&](int at) { return static_cast<GLint>(n[at]); };
  const auto four = [&](int at) { return glm::vec4(n[at], n[at + 1], n[at + 2], n[at + 3]); };
  const auto in_pixels = [&](int at) {
    return 2.0F * (four(at) / glm::vec4(size_.width, size_.height, size_.width, size_.height)) - glm::vec4(1, 1, 0, 0);
  };
  switch (command.verb) {
    case Verb::draw_rect:
      draw_rect({four(0)});
      break;
    case Verb::draw_rect_ortho:
      draw_rect({in_pixels(0)});
      break;
    case Verb::draw_rect_tex:
      draw_rect({four(0), four(4)});
      break;
    case Verb::draw_rect_patch:
      draw_rect({.place = four(0), .primitive = GL_PATCHES});
      break;
    case Verb::draw_rect_ortho_patch:
      draw_rect({.place = in_pixels(0), .primitive = GL_PATCHES});
      break;
    case Verb::draw_instanced_rect:
      draw_rect({.place = four(1), .instances = whole(0)});
      break;
    case Verb::draw_instanced_rect_ortho:
      draw_rect({.place = in_pixels(1), .instances = whole(0)});
      break;
    case Verb::draw_arrays:
    case Verb::draw_arrays_instanced:
      draw_arrays(whole(0), whole(1), whole(2), n.size() > 3 ? whole(3) : 1);
      break;
    default:
      return false;
  }
  return true;
}

void Geometry::draw_rect(const Rect& rect) const {
  struct Corner {
    glm::vec4 position;
    glm::vec2 texcoord;
  };
  std::array<Corner, 4> corners{};
  for (int i = 0; i < 4; ++i) {
    const auto corner_of = [&](const glm::vec4& box) {
      return glm::vec2(i % 2 == 0 ? box.x : box.x + box.z, i < 2 ? box.y : box.y + box.w);
    };
    corners.at(i) = {glm::vec4(corner_of(rect.place), 0, 1), corner_of(rect.texture.value_or(glm::vec4(0)))};
  }
  glBindBuffer(GL_ARRAY_BUFFER, corners_.id());
  glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners.data(), GL_STREAM_DRAW);
  const void* texcoords = buffer_offset(sizeof(glm::vec4));
  if (feeds_gl_vertex_) {
    glVertexPointer(4, GL_FLOAT, sizeof(Corner), nullptr);
    glTexCoordPointer(2, GL_FLOAT, sizeof(Corner), texcoords);
    glEnableClientState(GL_VERTEX_ARRAY);
    if (rect.texture) glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    submit_corners(rect.primitive, rect.instances);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_TEXTURE_COORD_ARRAY}) glDisableClientState(array);
  } else {
    glVertexAttribPointer(vertex_location, 4, GL_FLOAT, GL_FALSE, sizeof(Corner), nullptr);
    glVertexAttribPointer(texcoord_location, 2, GL_FLOAT, GL_FALSE, sizeof(Corner), texcoords);
    glEnableVertexAttribArray(vertex_location);
    if (rect.texture) glEnableVertexAttribArray(texcoord_location);
    submit_corners(rect.primitive, rect.instances);
    for (const GLuint location : {vertex_location, texcoord_location}) glDisableVertexAttribArray(location);
  }
}

void Geometry::draw_arrays(GLenum primitive, GLint first, GLsizei count, GLsizei instances) const {
  glBindBuffer(GL_ARRAY_BUFFER, rows_.id());
  const auto stride = static_cast<GLsizei>(data_.rows.empty() ? 0 : data_.rows.front().size() * sizeof(GLfloat));
  std::size_t offset = 0;
  for (std::size_t i = 0; i < locations_.size(); offset += data_.columns[i++].type.rows * sizeof(GLfloat)) {
    if (locations_[i] < 0) continue;
    const Type type = data_.columns[i].type;
    if (type.scalar == Scalar::single) {
      glVertexAttribPointer(locations_[i], type.rows, GL_FLOAT, GL_FALSE, stride, buffer_offset(offset));
    } else {
      glVertexAttribIPointer(locations_[i], type.rows, type.scalar == Scalar::whole ? GL_INT : GL_UNSIGNED_INT, stride,
                             buffer_offset(offset));
    }
    glEnableVertexAttribArray(locations_[i]);
  }
  submit(primitive, first, count, instances);
  for (const GLint location : locations_) {
    if (location >= 0) glDisableVertexAttribArray(location);
  }
}

}  // namespace glproof::cases
