#pragma once

#include "probes/vocabulary.hpp"

namespace glproof::probes {

inline constexpr Size small{8, 8};
inline constexpr Color red{1, 0, 0, 1}, green{0, 1, 0, 1};

inline constexpr const char* use_packed_buffer =
    "Attach one depth24_stencil8 buffer to both the depth and the stencil attachment point.";

/// Before 3.0, a driver may call any particular set of attachments unsupported.
inline Rule required_attachments() { return gl(3, 0) | es(3, 0); }

inline gl::Texture color_texture(const Gpu& gpu, Size size = small) {
  return gl::make_texture(gpu.driver, spec::format("rgba8"), size);
}

/// In the bound FBO, a near quad must hide a far one that is drawn later.
inline void expect_depth_test(Gpu& gpu) {
  gl::begin_pass(small);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LESS);
  gpu.painter.paint(gl::quad(gpu.driver, -0.5F), green);
  gpu.painter.paint(gl::quad(gpu.driver, 0.5F), red);
  glDisable(GL_DEPTH_TEST);
  expect_color(gl::read_pixels(small), green, "the depth test");
}

/// Before GL 3.0 and ES 3.0, a driver may call even the plainest FBO unsupported. That says nothing about the check.
inline void require_plain_fbo(const Gpu& gpu, GLenum status) {
  if (status == GL_FRAMEBUFFER_COMPLETE) return;
  const bool may_refuse = status == GL_FRAMEBUFFER_UNSUPPORTED && gpu.driver.capabilities().version.major < 3;
  if (may_refuse) throw gl::Unavailable("the driver will not draw to an rgba8 texture here, which it need not");
  throw gl::Wrong("", "GL_FRAMEBUFFER_COMPLETE", gl::explain_status(status));
}

}  // namespace glproof::probes
