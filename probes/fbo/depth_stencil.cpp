#include "common.hpp"

namespace glproof::probes {
namespace {

/// The left half is marked, and then only the marked pixels take a colour.
void expect_stencil_test(Gpu& gpu) {
  constexpr GLint mark = 0xa5;
  gl::begin_pass(small);
  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_ALWAYS, mark, 0xff);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  glViewport(0, 0, small.width / 2, small.height);
  gpu.painter.fill(red);
  glStencilFunc(GL_EQUAL, mark, 0xff);
  glViewport(0, 0, small.width, small.height);
  gpu.painter.fill(green);
  expect(
      gl::read_pixels(small),
      reference::generate(small, [](int x, int) { return reference::around(x < small.width / 2 ? green : Color(0)); }),
      "the stencil test");
}

/// GL_NONE leaves a buffer out, and the same format twice is one packed buffer.
Observation tests_work_with(GLenum depth_format, GLenum stencil_format, Gpu& gpu) {
  const gl::Texture color = color_texture(gpu);
  const gl::Framebuffer framebuffer = gl::make_framebuffer(color);
  std::optional<gl::Renderbuffer> depth, stencil;
  if (depth_format != GL_NONE)
    gl::attach(GL_DEPTH_ATTACHMENT, depth.emplace(gl::make_renderbuffer(depth_format, small)));
  if (stencil_format != GL_NONE) {
    gl::attach(GL_STENCIL_ATTACHMENT,
               stencil_format == depth_format ? *depth : stencil.emplace(gl::make_renderbuffer(stencil_format, small)));
  }
  gl::require_complete();
  if (depth_format != GL_NONE) expect_depth_test(gpu);
  if (stencil_format != GL_NONE) expect_stencil_test(gpu);
  return {};
}

}  // namespace

Checks depth_stencil_checks() {
  const char* affects = "In pictures drawn off screen, hidden or masked surfaces show through, or visible ones vanish.";
  const Rule has_stencil = rules::core_fbo | rules::ext_fbo | (rules::fbo & es1("OES_stencil8"));
  return {
      {.id = {"fbo", "depth"},
       .wording = {"Draws near and far quads to an FBO with a 16-bit depth renderbuffer.", use_packed_buffer, affects},
       .promised = required_attachments() | spec::webgl(),
       .optional = rules::fbo,
       .run = std::bind_front(tests_work_with, GL_DEPTH_COMPONENT16, GL_NONE)},
      {.id = {"fbo", "stencil"},
       .wording = {"Masks a quad in an FBO with an 8-bit stencil renderbuffer and no depth.", use_packed_buffer,
                   affects},
       .promised = gl(4, 3) | es(3, 0),
       .optional = has_stencil,
       .run = std::bind_front(tests_work_with, GL_NONE, GL_STENCIL_INDEX8)},
      {.id = {"fbo", {{"topic", "depth-stencil"}, {"buffers", "separate"}}},
       .wording = {"Uses the depth and stencil tests with a renderbuffer for each.", use_packed_buffer, affects},
       .optional = has_stencil,
       .run = std::bind_front(tests_work_with, GL_DEPTH_COMPONENT16, GL_STENCIL_INDEX8)},
      {.id = {"fbo", {{"topic", "depth-stencil"}, {"buffers", "packed"}}},
       .wording = {"Uses the depth and stencil tests with one depth24_stencil8 renderbuffer.",
                   "Attach separate depth and stencil renderbuffers.", affects},
       .promised = required_attachments() | spec::webgl(),
       .optional = rules::fbo & rules::packed_depth_stencil,
       .run = std::bind_front(tests_work_with, GL_DEPTH24_STENCIL8, GL_DEPTH24_STENCIL8)},
  };
}

}  // namespace glproof::probes
