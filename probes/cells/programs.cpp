#include "probes/cells/programs.hpp"

#include <fmt/format.h>

#include <array>

#include "embedded/tinted_glsl.hpp"

namespace glproof::probes::cells {
namespace {

void name_inputs_and_outputs(GLuint program, GLenum capture) {
  GLuint next = location::position;
  for (const char* name : {"position", "color", "gain", "unset", "extra0", "extra1", "extra2", "extra3"})
    glBindAttribLocation(program, next++, name);
  constexpr std::array captured{"gl_Position", "tint"};
  if (capture != GL_NONE) glTransformFeedbackVaryings(program, captured.size(), captured.data(), capture);
}

}  // namespace

gl::Preamble Programs::preamble_with(const std::vector<std::string>& extensions) const {
  return {.macros = {{"HIGHP", is_es(driver_.api()) ? "highp" : ""}}, .extensions = extensions};
}

template <class Build>
const gl::Program& Programs::kept(const std::string& key, Build build) {
  auto found = programs_.find(key);
  if (found == programs_.end()) found = programs_.emplace(key, build()).first;
  found->second.use();
  return found->second;
}

const gl::Program& Programs::use(const Code& code) {
  // The plain fragment shader meets many states that llvmpipe compiles only once anyway, and does so faster without
  // help.
  const std::string fragment_code = code.fragment == Code().fragment ? code.fragment : "COMPILE_ONCE\n" + code.fragment;
  const std::string body =
      fmt::format(fmt::runtime(embedded::tinted_glsl), fmt::arg("head", code.head),
                  fmt::arg("vertex_head", code.vertex_head), fmt::arg("vertex", code.vertex),
                  fmt::arg("fragment_head", code.fragment_head), fmt::arg("fragment", fragment_code));
  return kept(body + std::to_string(code.capture), [&] {
    gl::Preamble fragment = preamble_with(code.fragment_extensions);
    if (code.has_own_outputs) fragment.macros.emplace_back("OWN_OUTPUTS", "");
    const std::array stages{gl::portable_shader(driver_, GL_VERTEX_SHADER, body, preamble_with(code.vertex_extensions)),
                            gl::portable_shader(driver_, GL_FRAGMENT_SHADER, body, fragment)};
    return gl::Program(stages, [&](GLuint program) { name_inputs_and_outputs(program, code.capture); });
  });
}

const gl::Program& Programs::use_compute(const std::string& body, const std::vector<std::string>& extensions) {
  const gl::Shader shader = gl::portable_shader(driver_, GL_COMPUTE_SHADER, body, preamble_with(extensions));
  return kept(shader.source, [&] { return gl::Program({shader}); });
}

}  // namespace glproof::probes::cells
