// The known faults of linking that take GL calls which the format of the case files lacks.
#include <fmt/format.h>

#include <array>
#include <cstring>

#include "cases/run/offer.hpp"
#include "probes/vocabulary.hpp"
#include "probes/way.hpp"

namespace glproof::probes {
namespace {

void expect_green_from(const gl::Program& program, Gpu& gpu) {
  const gl::Canvas canvas(gpu.driver, {1, 1});
  canvas.begin();
  program.use();
  gpu.painter.quad().draw();
  expect_color(gl::read_pixels({1, 1}), {0, 1, 0, 1});
}

constexpr std::string_view plain_vertex_shader = R"(
ATTRIBUTE vec4 position;
void main() { gl_Position = position; }
)";

gl::Program program_to_link(Gpu& gpu, std::string_view vertex, std::string_view fragment,
                            const std::function<void(GLuint)>& before_link) {
  const std::array shaders{gl::portable_shader(gpu.driver, GL_VERTEX_SHADER, vertex),
                           gl::portable_shader(gpu.driver, GL_FRAGMENT_SHADER, fragment)};
  return {shaders, [&](GLuint id) {
            glBindAttribLocation(id, 0, "position");
            before_link(id);
          }};
}

/// The output `second` is bound to the only target, so that a driver which ignores the binding shows the other.
Observation bound_outputs(Way way, Gpu& gpu) {
  const bool is_usual = way == Way::direct;
  const std::string fragment =
      fmt::format(R"(#version {}
{}
precision mediump float;
{} out vec4 first;
{} out vec4 second;
void main() {{
  first = vec4(1.0, 0.0, 0.0, 1.0);
  second = vec4(0.0, 1.0, 0.0, 1.0);
}})",
                  is_es(gpu.driver.api()) ? "300 es" : "330",
                  is_es(gpu.driver.api()) ? "#extension GL_EXT_blend_func_extended : require" : "",
                  is_usual ? "" : "layout(location = 1)", is_usual ? "" : "layout(location = 0)");
  const std::array shaders{gl::portable_shader(gpu.driver, GL_VERTEX_SHADER, plain_vertex_shader,
                                               {.version = is_es(gpu.driver.api()) ? "300 es" : "330"}),
                           gl::Shader{GL_FRAGMENT_SHADER, fragment}};
  const gl::Program program(shaders, [&](GLuint id) {
    glBindAttribLocation(id, 0, "position");
    if (!is_usual) return;
    const auto bind = is_es(gpu.driver.api()) ? glBindFragDataLocationEXT : glBindFragDataLocation;
    bind(id, 1, "first");
    bind(id, 0, "second");
  });
  expect_green_from(program, gpu);
  return {};
}

Observation captured_varyings(Way way, Gpu& gpu) {
  cases::require_binary_format(gpu.driver);
  constexpr std::string_view vertex = R"(
ATTRIBUTE vec4 position;
VARYING vec4 moved;
void main() {
  moved = position * 2.0 + vec4(3.0, 5.0, 7.0, 9.0);
  gl_Position = position;
  gl_PointSize = 1.0;
})";
  gl::Program program = program_to_link(gpu, vertex, "void main() { fragment = vec4(1.0); }", [](GLuint id) {
    glTransformFeedbackVaryings(id, 1, std::array{"moved"}.data(), GL_INTERLEAVED_ATTRIBS);
  });
  if (way == Way::direct) program = program.reloaded_from_binary();

  const gl::Canvas canvas(gpu.driver, {1, 1});
  canvas.begin();
  const gl::Mesh point(gpu.driver, GL_POINTS, {{0.5, -0.5, 0.25}});
  glm::vec4 captured(0);
  const gl::Buffer buffer;
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.id());
  glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof captured, &captured, GL_STREAM_READ);
  program.use();
  glBeginTransformFeedback(GL_POINTS);
  point.draw();
  glEndTransformFeedback();
  gl::throw_on_error("capturing a varying");
  if (const void* mapped = glMapBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof captured, GL_MAP_READ_BIT)) {
    std::memcpy(&captured, mapped, sizeof captured);
    glUnmapBuffer(GL_TRANSFORM_FEEDBACK_BUFFER);
  }
  expect(Image{Color(captured)}, {reference::around({4, 4, 7.5, 11}, 1e-3)}, "the captured varying");
  return {};
}

/// Loading a binary resets each binding to the one in the source (OpenGL ES 3.1 section 7.5), so only that is owed.
Observation block_bindings(Way way, Gpu& gpu) {
  cases::require_binary_format(gpu.driver);
  constexpr GLuint binding = 2;
  constexpr std::string_view fragment = R"(
layout(std140, binding = 2) uniform Paint { vec4 color; };
void main() { fragment = color; })";
  const gl::Program program =
      program_to_link(gpu, plain_vertex_shader, fragment, [](GLuint /*id*/) {}).reloaded_from_binary();
  if (way == Way::workaround)
    glUniformBlockBinding(program.id(), glGetUniformBlockIndex(program.id(), "Paint"), binding);

  const std::array<gl::Buffer, binding + 1> buffers;
  for (GLuint index = 0; index < buffers.size(); ++index) {
    const glm::vec4 color = index == binding ? glm::vec4(0, 1, 0, 1) : glm::vec4(1, 0, 0, 1);
    glBindBufferBase(GL_UNIFORM_BUFFER, index, buffers.at(index).id());
    glBufferData(GL_UNIFORM_BUFFER, sizeof color, &color, GL_STATIC_DRAW);
  }
  expect_green_from(program, gpu);
  return {};
}

Check linking_fault(const char* name, engine::Wording wording, Rule promised, const char* hardware, const char* source,
                    Observation (*experiment)(Way, Gpu&)) {
  return {.id = {"fault", {{"name", name}}},
          .wording = std::move(wording),
          .promised = std::move(promised),
          .run = std::bind_front(experiment, Way::direct),
          .known_fault = engine::KnownFault{hardware, source, std::bind_front(experiment, Way::workaround)}};
}

}  // namespace

Checks linking_fault_checks() {
  return {
      linking_fault("bind-frag-data-link",
                    {"Binds two fragment outputs with glBindFragDataLocation, links, and draws.",
                     "Give the locations as layout qualifiers in the shader.",
                     "Programs whose outputs are bound through the API fail to link."},
                    (gl(3, 3) & glsl(330)) | (es(3, 0) & es("EXT_blend_func_extended") & spec::native()), "Adreno",
                    "ANGLE avoid_bind_frag_data_location", bound_outputs),
      linking_fault("binary-loses-varyings",
                    {"Loads a program from its binary, and captures one of its varyings.",
                     "Keep no binary of a program that uses transform feedback.",
                     "Transform feedback stops working once programs come from an application's shader cache."},
                    cases::program_binaries() & rules::integer_shaders, "Adreno, Mali", "Chromium 212, 243, 306",
                    captured_varyings),
      linking_fault("binary-loses-bindings",
                    {"Loads a program from its binary, and draws with a uniform block whose binding is in the source.",
                     "Call glUniformBlockBinding after loading a binary.",
                     "Programs from an application's shader cache read the wrong uniform buffers."},
                    (gl(4, 2) & glsl(420)) | es(3, 1), "AMD, Android",
                    "ANGLE reapply_UBO_bindings_after_using_binary_program", block_bindings),
  };
}

}  // namespace glproof::probes
