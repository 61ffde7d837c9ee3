#include "probes/cells/programs.hpp"

#include <fmt/format.h>

#include <array>

#include "embedded/tinted_fragment_glsl.hpp"
#include "embedded/tinted_vertex_glsl.hpp"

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

// Each stage gets only its own text, so that Mesa's cache finds it again in another program.
const gl::Program& Programs::use(const Code& code) {
  const auto filled = [&](std::string_view text, const std::string& own_head, const std::string& statements) {
    return fmt::format(fmt::runtime(text), fmt::arg("head", code.head), fmt::arg("own_head", own_head),
                       fmt::arg("statements", statements));
  };
  // The plain shader meets many states that llvmpipe compiles only once anyway, and faster without the help.
  const std::string start = code.fragment == Code().fragment ? "" : "COMPILE_ONCE\n";
  const std::string vertex = filled(embedded::tinted_vertex_glsl, code.vertex_head, code.vertex);
  const std::string fragment = filled(embedded::tinted_fragment_glsl, code.fragment_head, start + code.fragment);
  return kept(vertex + fragment + std::to_string(code.capture), [&] {
    gl::Preamble preamble = preamble_with(code.fragment_extensions);
    if (code.has_own_outputs) preamble.macros.emplace_back("OWN_OUTPUTS", "");
    const std::array stages{
        gl::portable_shader(driver_, GL_VERTEX_SHADER, vertex, preamble_with(code.vertex_extensions)),
        gl::portable_shader(driver_, GL_FRAGMENT_SHADER, fragment, preamble)};
    return gl::Program(stages, [&](GLuint program) { name_inputs_and_outputs(program, code.capture); });
  });
}

const gl::Program& Programs::use_compute(const std::string& body, const std::vector<std::string>& extensions) {
  const gl::Shader shader = gl::portable_shader(driver_, GL_COMPUTE_SHADER, body, preamble_with(extensions));
  return kept(shader.source, [&] { return gl::Program({shader}); });
}

}  // namespace glproof::probes::cells
