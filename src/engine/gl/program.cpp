#include "engine/gl/program.hpp"

#include <fmt/format.h>

#include <optional>

#include "core/base/text.hpp"
#include "embedded/dialect_glsl.hpp"
#include "embedded/quad_glsl.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::gl {
namespace {

/// The log if the step failed. Shaders and programs report through functions of the same shape.
std::optional<std::string> failure_of(GLuint object, GLenum status, PFNGLGETSHADERIVPROC get,
                                      PFNGLGETSHADERINFOLOGPROC get_log) {
  GLint succeeded = GL_FALSE;
  get(object, status, &succeeded);
  if (succeeded == GL_TRUE) return std::nullopt;
  std::array<char, 2000> text{};
  get_log(object, text.size(), nullptr, text.data());
  return without_trailing_space(text.data());
}

std::string highest_version(const spec::Capabilities& capabilities) {
  const auto [major, minor] = capabilities.version;
  if (is_es2_or_later(capabilities.api)) return major < 3 ? "100" : fmt::format("{}{}0 es", major, minor);
  // Some GL 2.1 drivers list a later GLSL without the API that goes with it.
  return std::to_string(major < 3 ? std::min(capabilities.glsl, 120) : capabilities.glsl);
}

void bind_position(GLuint program) {
  for (const char* name : {"position", "glproof_position"}) glBindAttribLocation(program, 0, name);
}

}  // namespace

Program::Program(std::initializer_list<Shader> shaders) : Program({shaders.begin(), shaders.size()}, bind_position) {}

Program::Program(std::span<const Shader> shaders, const std::function<void(GLuint)>& before_link)
    : Program(glCreateProgram()) {
  for (const auto& [stage, source] : shaders) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    const auto log = failure_of(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    glAttachShader(id_, shader);
    glDeleteShader(shader);  // It lives as long as the program.
    if (log) throw Declined("compiling failed: " + *log, *log);
  }
  before_link(id_);
  glLinkProgram(id_);
  if (const auto log = failure_of(id_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog))
    throw Declined("linking failed: " + *log, *log);
}

Program::~Program() {
  if (id_ != 0) glDeleteProgram(id_);
}

Program Program::reloaded_from_binary() const {
  GLint length = 0;
  glGetProgramiv(id_, GL_PROGRAM_BINARY_LENGTH, &length);
  std::vector<char> binary(length);
  GLenum format = GL_NONE;
  glGetProgramBinary(id_, length, &length, &format, binary.data());
  Program copy(glCreateProgram());
  glProgramBinary(copy.id_, format, binary.data(), length);
  throw_on_error("saving and loading the program's binary");
  // An application must be ready to compile again whenever loading fails (OpenGL ES 3.0 section 2.12.4).
  if (failure_of(copy.id_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog))
    throw Unsupported("the driver turned down its own program binary");
  return copy;
}

Shader portable_shader(const Driver& driver, GLenum stage, std::string_view body, const Preamble& preamble) {
  std::string source = fmt::format(
      "#version {}\n", preamble.version.empty() ? highest_version(driver.capabilities()) : preamble.version);
  for (const std::string& extension : preamble.extensions)
    source += fmt::format("#extension {} : require\n", extension);
  if (stage == GL_VERTEX_SHADER) source += "#define VERTEX_SHADER\n";
  if (stage == GL_FRAGMENT_SHADER) source += "#define FRAGMENT_SHADER\n";
  source +=
      driver.is_llvmpipe() ? "#define COMPILE_ONCE if (gl_FragCoord.w < 0.0) discard;\n" : "#define COMPILE_ONCE\n";
  for (const auto& [name, value] : preamble.macros) source += fmt::format("#define {} {}\n", name, value);
  return {stage, source.append(embedded::dialect_glsl).append(body)};
}

Program fragment_program(const Driver& driver, std::string_view body, const Preamble& preamble) {
  return {portable_shader(driver, GL_VERTEX_SHADER, embedded::quad_glsl, {.version = preamble.version}),
          portable_shader(driver, GL_FRAGMENT_SHADER, body, preamble)};
}

Program two_stage_program(const Driver& driver, std::string_view body, const Preamble& preamble) {
  return {portable_shader(driver, GL_VERTEX_SHADER, body, preamble),
          portable_shader(driver, GL_FRAGMENT_SHADER, body, preamble)};
}

std::string for_this_context(const Driver& driver, std::string_view source) {
  const spec::Capabilities& context = driver.capabilities();
  return fmt::format("{}// {} {}.{} {}\n", source, name_of(context.api), context.version.major, context.version.minor,
                     context.glsl);
}

Program compute_program(const Driver& driver, std::string_view body, const Preamble& preamble) {
  return {portable_shader(driver, GL_COMPUTE_SHADER, body, preamble)};
}

}  // namespace glproof::gl
