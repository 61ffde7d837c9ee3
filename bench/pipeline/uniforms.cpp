#include "bench/pipeline/uniforms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/gl/errors.hpp"

namespace glproof::pipeline {
namespace {

// Booleans are set as floats, which GL takes as true unless they are zero. Matrices run from 2x2 to 4x4 by columns.
using Types = std::array<GLenum, 13>;
constexpr std::array counts{1, 2, 3, 4, 4, 6, 8, 6, 9, 12, 8, 12, 16};
constexpr Types floats{GL_FLOAT,        GL_FLOAT_VEC2,   GL_FLOAT_VEC3,   GL_FLOAT_VEC4, GL_FLOAT_MAT2,
                       GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4, GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4,
                       GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4};
constexpr Types doubles{GL_DOUBLE,        GL_DOUBLE_VEC2,   GL_DOUBLE_VEC3,   GL_DOUBLE_VEC4, GL_DOUBLE_MAT2,
                        GL_DOUBLE_MAT2x3, GL_DOUBLE_MAT2x4, GL_DOUBLE_MAT3x2, GL_DOUBLE_MAT3, GL_DOUBLE_MAT3x4,
                        GL_DOUBLE_MAT4x2, GL_DOUBLE_MAT4x3, GL_DOUBLE_MAT4};
constexpr Types booleans{GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4};
constexpr Types integers{GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4};
constexpr Types naturals{GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4};

struct Type {
  const Types* family = nullptr;  ///< Null for a sampler.
  std::ptrdiff_t index = 0;
};

Type type_of(GLenum type) {
  for (const Types* family : {&floats, &integers, &booleans, &naturals, &doubles}) {
    if (const auto* found = std::find(family->begin(), family->end(), type); found != family->end())
      return {family, found - family->begin()};
  }
  return {};
}

template <class Number>
std::array<Number, 16> numbers_as(const std::vector<double>& numbers, double low = -1e308, double high = 1e308) {
  std::array<Number, 16> converted{};
  for (std::size_t i = 0; i < numbers.size(); ++i)
    converted[i] = static_cast<Number>(std::clamp(numbers[i], low, high));
  return converted;
}

void set_uniform(GLint location, GLenum gl_type, const std::vector<double>& numbers) {
  const auto [family, index] = type_of(gl_type);
  if (family == &integers) {
    std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}[index](
        location, 1, numbers_as<GLint>(numbers, INT32_MIN, INT32_MAX).data());
  } else if (family == &naturals) {
    std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}[index](
        location, 1, numbers_as<GLuint>(numbers, 0, UINT32_MAX).data());
  } else if (family == &doubles && index < 4) {
    std::array{glUniform1dv, glUniform2dv, glUniform3dv, glUniform4dv}[index](location, 1, numbers.data());
  } else if (family == &doubles) {
    std::array{glUniformMatrix2dv,   glUniformMatrix2x3dv, glUniformMatrix2x4dv,
               glUniformMatrix3x2dv, glUniformMatrix3dv,   glUniformMatrix3x4dv,
               glUniformMatrix4x2dv, glUniformMatrix4x3dv, glUniformMatrix4dv}[index - 4](location, 1, GL_FALSE,
                                                                                          numbers.data());
  } else if (index < 4) {
    std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}[index](location, 1,
                                                                              numbers_as<GLfloat>(numbers).data());
  } else {
    std::array{glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
               glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
               glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv}[index - 4](
        location, 1, GL_FALSE, numbers_as<GLfloat>(numbers).data());
  }
}

std::uint64_t next_serial() {
  static std::uint64_t last = 0;
  return ++last;
}

}  // namespace

Uniforms::Uniforms(Linked& linked, const shader::Pipeline& pipeline, const shader::Pass& pass, Size whole)
    : linked_(linked), pipeline_(pipeline), pass_(pass), whole_(whole), serial_(next_serial()) {
  GLint count = 0;
  glGetProgramiv(linked.program.id(), GL_ACTIVE_UNIFORMS, &count);
  for (GLint index = 0; index < count; ++index) {
    std::array<char, 1025> letters{};
    GLint length = 0;
    GLenum type = GL_NONE;
    glGetActiveUniform(linked.program.id(), index, letters.size(), nullptr, &length, &type, letters.data());
    std::string name = letters.data();
    const bool is_array = length > 1 || name.ends_with("[0]");  // Old drivers leave the brackets out.
    if (name.ends_with("[0]")) name.resize(name.size() - 3);
    for (GLint i = 0; i < length && !name.starts_with("gl_"); ++i) {
      const std::string element = is_array ? fmt::format("{}[{}]", name, i) : name;
      add({element, linked.program.uniform(element.c_str()), type}, name);
    }
  }
}

void Uniforms::add(Element element, const std::string& whole_name) {
  const Type type = type_of(element.type);
  if (type.family == nullptr) {
    const auto input = std::ranges::find(pass_.inputs, element.name, &shader::Input::sampler);
    if (input == pass_.inputs.end())
      throw gl::Unavailable(fmt::format("nothing feeds {}; declare it as a plain uniform sampler", element.name));
    steady_.push_back({element.name, element.location, GL_INT, {static_cast<double>(inputs_.size())}});
    return inputs_.push_back(*input);
  }
  const int count = counts.at(type.index);
  const auto value = shader::uniform_value(pipeline_, pass_, element.name, count, whole_, {});
  if (!value && std::ranges::count(unset_, whole_name) == 0) unset_.push_back(whole_name);
  element.numbers = value ? value->numbers : std::vector<double>(count);
  if (!element.numbers.empty()) (value && value->varies ? varying_ : steady_).push_back(std::move(element));
}

void Uniforms::set(const shader::Moment& moment) const {
  linked_.program.use();
  if (std::exchange(linked_.set_by, serial_) != serial_) {
    for (const Element& each : steady_) set_uniform(each.location, each.type, each.numbers);
  }
  for (const Element& each : varying_) {
    const auto value =
        shader::uniform_value(pipeline_, pass_, each.name, static_cast<int>(each.numbers.size()), whole_, moment);
    if (value) set_uniform(each.location, each.type, value->numbers);
  }
}

}  // namespace glproof::pipeline
