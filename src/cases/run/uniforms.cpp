#include "cases/run/uniforms.hpp"

#include <array>
#include <cctype>
#include <cstdlib>
#include <span>

namespace glproof::cases {
namespace {

template <class Number>
std::array<Number, 16> numbers_as(const Command& command) {
  std::array<Number, 16> numbers{};
  for (std::size_t i = 0; i < command.numbers.size(); ++i) numbers.at(i) = static_cast<Number>(command.numbers[i]);
  return numbers;
}

void set_matrix(GLint location, const Command& command) {
  const int shape = 3 * (command.type.columns - 2) + command.type.rows - 2;
  if (command.type.scalar == Scalar::twice) {
    const std::array set{glUniformMatrix2dv,   glUniformMatrix2x3dv, glUniformMatrix2x4dv,
                         glUniformMatrix3x2dv, glUniformMatrix3dv,   glUniformMatrix3x4dv,
                         glUniformMatrix4x2dv, glUniformMatrix4x3dv, glUniformMatrix4dv};
    return set.at(shape)(location, 1, GL_FALSE, command.numbers.data());
  }
  const std::array set{glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
                       glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
                       glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv};
  set.at(shape)(location, 1, GL_FALSE, numbers_as<GLfloat>(command).data());
}

void set_vector(GLint location, const Command& command) {
  const auto call = [&](const auto& by_size, const auto& numbers) {
    by_size.at(command.type.rows - 1)(location, 1, numbers.data());
  };
  switch (command.type.scalar) {
    case Scalar::single:
      return call(std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}, numbers_as<GLfloat>(command));
    case Scalar::twice:
      return call(std::array{glUniform1dv, glUniform2dv, glUniform3dv, glUniform4dv}, command.numbers);
    case Scalar::unsigned_whole:
      return call(std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}, numbers_as<GLuint>(command));
    case Scalar::whole:
    case Scalar::boolean:
      return call(std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}, numbers_as<GLint>(command));
  }
}

}  // namespace

void append_scalar(std::vector<std::byte>& bytes, double number, Scalar scalar) {
  const auto append = [&](const auto& stored) {
    const auto its_bytes = std::as_bytes(std::span(&stored, 1));
    bytes.insert(bytes.end(), its_bytes.begin(), its_bytes.end());
  };
  if (scalar == Scalar::twice) return append(number);
  if (scalar == Scalar::single) return append(static_cast<GLfloat>(number));
  append(static_cast<GLuint>(static_cast<GLint64>(number)));
}

Uniforms::Uniforms(const gl::Driver& driver, const gl::Program& program) : program_(program.id()) {
  static const spec::Rule has_blocks = spec::gl(3, 1) | spec::gl("ARB_uniform_buffer_object") | spec::es(3, 0);
  GLint count = 0;
  if (driver.has(has_blocks)) glGetProgramiv(program_, GL_ACTIVE_UNIFORM_BLOCKS, &count);
  for (GLint block = 0; block < count; ++block) {
    GLint size = 0;
    glGetActiveUniformBlockiv(program_, block, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
    glUniformBlockBinding(program_, block, block);
    glBindBufferBase(GL_UNIFORM_BUFFER, block, blocks_.emplace_back().id());
    glBufferData(GL_UNIFORM_BUFFER, size, std::vector<std::byte>(size).data(), GL_STATIC_DRAW);
  }
}

bool Uniforms::set(const Command& command) {
  const GLint location = location_of(command.name);
  if (location < 0) return set_in_block(command);
  (command.type.is_matrix() ? set_matrix : set_vector)(location, command);
  return true;
}

GLint Uniforms::location_of(const std::string& name) {
  const auto [known, is_new] = locations_.try_emplace(name);
  if (is_new) {
    const bool is_location = std::isdigit(static_cast<unsigned char>(name.front())) != 0;
    known->second = is_location ? static_cast<GLint>(std::strtol(name.c_str(), nullptr, 0))
                                : glGetUniformLocation(program_, name.c_str());
  }
  return known->second;
}

bool Uniforms::set_in_block(const Command& command) const {
  if (blocks_.empty()) return false;
  // GL knows an array by its first element alone.
  const std::size_t bracket = command.name.ends_with(']') ? command.name.rfind('[') : std::string::npos;
  const bool is_element = bracket != std::string::npos;
  const GLintptr element = is_element ? static_cast<int>(std::strtol(&command.name[bracket + 1], nullptr, 0)) : 0;
  const std::string name = command.name.substr(0, bracket) + (is_element ? "[0]" : "");
  const char* text = name.c_str();
  GLuint index = GL_INVALID_INDEX;
  glGetUniformIndices(program_, 1, &text, &index);
  if (index == GL_INVALID_INDEX) return false;
  const auto property = [&](GLenum which) {
    GLint value = 0;
    glGetActiveUniformsiv(program_, 1, &index, which, &value);
    return GLintptr{value};
  };
  const GLintptr first_block = property(GL_UNIFORM_BLOCK_INDEX), block = first_block + block_in_array_;
  if (first_block < 0 || block < 0 || block >= std::ssize(blocks_)) return false;

  glBindBuffer(GL_UNIFORM_BUFFER, blocks_[block].id());
  const GLintptr start = property(GL_UNIFORM_OFFSET) + element * property(GL_UNIFORM_ARRAY_STRIDE);
  const GLintptr stride = property(GL_UNIFORM_MATRIX_STRIDE);
  const bool is_row_major = command.type.is_matrix() && property(GL_UNIFORM_IS_ROW_MAJOR) != 0;
  for (int i = 0; i < command.type.components(); ++i) {
    std::vector<std::byte> bytes;
    append_scalar(bytes, command.numbers[i], command.type.scalar);
    const GLintptr column = i / command.type.rows, row = i % command.type.rows, size = std::ssize(bytes);
    const GLintptr offset = is_row_major ? row * stride + column * size : column * stride + row * size;
    glBufferSubData(GL_UNIFORM_BUFFER, start + offset, size, bytes.data());
  }
  return true;
}

}  // namespace glproof::cases
