// Passes that write more than one target, or read their own.
#include <fmt/format.h>

#include <algorithm>

#include "common.hpp"
#include "embedded/feedback_glsl.hpp"

namespace glproof::probes {
namespace {

Color color_of_target(int index) { return {index / 15.0, 1 - index / 15.0, index % 2, 1}; }

/// ES allows only constant indices into the outputs, so each gets a line of its own.
gl::Program writer_of(const gl::Driver& driver, int count) {
  const bool has_named_outputs = driver.has(rules::integer_shaders);
  std::string body;
  for (int i = 0; i < count; ++i) {
    body += fmt::format("  {}[{}] = vec4{};\n", has_named_outputs ? "fragment" : "gl_FragData", i,
                        engine::color_text(color_of_target(i)));
  }
  gl::Preamble preamble{{{"OUTPUT", fmt::format("vec4[{}]", count)}}};
  if (is_es(driver.api()) && !has_named_outputs)
    preamble.extensions = {driver.has(es("EXT_draw_buffers")) ? "GL_EXT_draw_buffers" : "GL_NV_draw_buffers"};
  return gl::fragment_program(driver, "void main() {\n" + body + "}\n", preamble);
}

Observation multiple_targets(Gpu& gpu) {
  const int count = static_cast<int>(
      std::min({gpu.driver.limit("GL_MAX_DRAW_BUFFERS"), gpu.driver.limit("GL_MAX_COLOR_ATTACHMENTS"), 16.0}));
  if (count < 2) throw gl::Declined("there is only one draw buffer");
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  std::vector<gl::Texture> targets;
  std::vector<GLenum> buffers;
  for (int i = 0; i < count; ++i)
    gl::attach(buffers.emplace_back(GL_COLOR_ATTACHMENT0 + i), targets.emplace_back(color_texture(gpu)));
  glDrawBuffers(count, buffers.data());
  gl::require_complete();
  gl::begin_pass(small);
  const gl::Program program = writer_of(gpu.driver, count);
  program.use();
  gpu.painter.quad().draw();
  for (int i = 0; i < count; ++i)
    expect_color(gpu.reader.sample(targets[i], small), color_of_target(i), fmt::format("target {}", i));
  return {count};
}

Observation texture_barrier(Gpu& gpu) {
  constexpr int passes = 8;
  const gl::Texture texture = color_texture(gpu);
  const gl::Framebuffer framebuffer = gl::make_framebuffer(texture);
  gl::begin_pass(small);
  const gl::Program program = gl::fragment_program(gpu.driver, embedded::feedback_glsl);
  program.use();
  for (int pass = 0; pass < passes; ++pass) {
    glTextureBarrier();
    gpu.painter.quad().draw();
  }
  expect(gl::read_pixels(small), {small, reference::around(Color(passes * 25.0 / 255), passes / 255.0)});
  return {};
}

}  // namespace

Checks pass_checks() {
  return {
      {.id = {"fbo", "multiple-targets"},
       .wording =
           {"Writes a different colour to each draw buffer in one pass. The value is the number of buffers.",
            "Draw once for each target.",
            "Deferred lighting, and other passes that write several textures at once, get wrong or missing layers."},
       .promised = required_attachments() | spec::webgl("WEBGL_draw_buffers"),
       .optional = rules::fbo & rules::draw_buffers,
       .run = multiple_targets},
      {.id = {"fbo", "texture-barrier"},
       .wording = {"Reads and writes one texture in each of several passes, with glTextureBarrier between them.",
                   "Ping-pong between two textures.",
                   "Effects that read and write one texture in place see stale pixels."},
       .promised = rules::fbo & rules::shaders & rules::texture_barrier,
       .run = texture_barrier},
  };
}

}  // namespace glproof::probes
