#include <fmt/format.h>

#include "common.hpp"

namespace glproof::probes {
namespace {

/// One family of FBO functions, called here without the wrappers that the other checks use.
struct EntryPoints {
  PFNGLGENFRAMEBUFFERSPROC gen_framebuffers;
  PFNGLBINDFRAMEBUFFERPROC bind_framebuffer;
  PFNGLFRAMEBUFFERTEXTURE2DPROC attach_texture;
  PFNGLGENRENDERBUFFERSPROC gen_renderbuffers;
  PFNGLBINDRENDERBUFFERPROC bind_renderbuffer;
  PFNGLRENDERBUFFERSTORAGEPROC allocate;
  PFNGLFRAMEBUFFERRENDERBUFFERPROC attach_renderbuffer;
  PFNGLCHECKFRAMEBUFFERSTATUSPROC status;
  PFNGLDELETEFRAMEBUFFERSPROC delete_framebuffers;
  PFNGLDELETERENDERBUFFERSPROC delete_renderbuffers;
};

#define GLPROOF_ENTRY_POINTS(suffix)                                                                                  \
  EntryPoints {                                                                                                       \
    glGenFramebuffers##suffix, glBindFramebuffer##suffix, glFramebufferTexture2D##suffix, glGenRenderbuffers##suffix, \
        glBindRenderbuffer##suffix, glRenderbufferStorage##suffix, glFramebufferRenderbuffer##suffix,                 \
        glCheckFramebufferStatus##suffix, glDeleteFramebuffers##suffix, glDeleteRenderbuffers##suffix                 \
  }

Observation draws_through(Gpu& gpu, const EntryPoints& call) {
  const gl::Texture color = color_texture(gpu);
  GLuint framebuffer = 0, depth = 0;
  call.gen_framebuffers(1, &framebuffer);
  call.bind_framebuffer(GL_FRAMEBUFFER, framebuffer);
  call.attach_texture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color.id(), 0);
  call.gen_renderbuffers(1, &depth);
  call.bind_renderbuffer(GL_RENDERBUFFER, depth);
  call.allocate(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, small.width, small.height);
  call.attach_renderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
  require_plain_fbo(gpu, call.status(GL_FRAMEBUFFER));
  expect_depth_test(gpu);
  call.delete_framebuffers(1, &framebuffer);
  call.delete_renderbuffers(1, &depth);
  expect_color(gpu.reader.sample(color, small), green, "the texture");
  return {};
}

Check entry_points_check(const char* topic, const char* example, const Rule& promised, engine::Experiment run) {
  return {
      .id = {"fbo", topic},
      .wording = {fmt::format("Builds an FBO with a texture and a depth renderbuffer through {} and its kin alone, "
                              "and draws to it with the depth test.",
                              example),
                  "Use another family of FBO entry points, or draw to the window and call glCopyTexSubImage2D.",
                  "Applications that draw off screen through these functions get no shadows, reflections or effects."},
      .promised = promised,
      .run = std::move(run)};
}

}  // namespace

Checks entry_point_checks() {
  return {
      entry_points_check("core-entry-points", "glGenFramebuffers", rules::core_fbo,
                         [](Gpu& gpu) { return draws_through(gpu, GLPROOF_ENTRY_POINTS()); }),
      entry_points_check("ext-entry-points", "glGenFramebuffersEXT", rules::ext_fbo,
                         [](Gpu& gpu) { return draws_through(gpu, GLPROOF_ENTRY_POINTS(EXT)); }),
      entry_points_check("oes-entry-points", "glGenFramebuffersOES", rules::oes_fbo,
                         [](Gpu& gpu) { return draws_through(gpu, GLPROOF_ENTRY_POINTS(OES)); }),
  };
}

}  // namespace glproof::probes
