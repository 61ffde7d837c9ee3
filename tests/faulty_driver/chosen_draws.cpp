// A fault that loses one chosen draw or dispatch.
#include <array>
#include <span>

#include "fault.hpp"

namespace faulty {
namespace {

bool is_chosen_program = false;

bool has_text(GLuint program, const std::string& text) {
  std::array<GLuint, 4> shaders{};
  GLsizei count = 0;
  if (program != 0) REAL(glGetAttachedShaders)(program, shaders.size(), &count, shaders.data());
  for (const GLuint shader : std::span(shaders).first(count)) {
    GLint length = 0;
    REAL(glGetShaderiv)(shader, GL_SHADER_SOURCE_LENGTH, &length);
    std::string source(length, '\0');
    REAL(glGetShaderSource)(shader, length, nullptr, source.data());
    if (source.find(text) != std::string::npos) return true;
  }
  return false;
}

bool is_not_chosen() {
  static unsigned count = 0;
  return !is_chosen_program || (!fault().value.empty() && ++count != fault().value_enum());
}

}  // namespace

/// It also poses as a GPU, on which a benchmark repeats its legs however fast they are.
Hooks chosen_draw_hooks(const Fault& chosen) {
  if (chosen.kind != "lose-draw") return {};
  Hooks hooks = on_draws<is_not_chosen>();
  hooks.insert(hook("glUseProgram", [](GLuint program) {
    is_chosen_program = has_text(program, fault().subject);
    REAL(glUseProgram)(program);
  }));
  hooks.insert(hook("glGetString", [](GLenum name) {
    return name == GL_RENDERER ? reinterpret_cast<const GLubyte*>("Some GPU") : REAL(glGetString)(name);
  }));
  return hooks;
}

}  // namespace faulty
