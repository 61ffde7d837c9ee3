#include "engine/gl/depth_fill.hpp"

#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::gl {

bool takes_uploads(const Driver& driver, const spec::Format& format) {
  if (driver.api() == Api::webgl1) return !format.has_depth();
  return !is_web(driver.api()) || format.internal != GL_DEPTH32F_STENCIL8;
}

void fill_by_clearing(const Texture& texture, const spec::Format& format, const reference::Image& image, int level,
                      int face, int x, int y) {
  GLint earlier = 0;
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &earlier);
  // Another level than the base can be a target only once all are there.
  if (level > 0) glTexParameteri(texture.target(), GL_TEXTURE_BASE_LEVEL, level);
  const Framebuffer framebuffer = empty_framebuffer();
  for (const GLenum point : attachment_points(format))
    glFramebufferTexture2D(GL_FRAMEBUFFER, point, texture.image_target(face), texture.id(), level);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_UNSUPPORTED)
    throw Unavailable("the texture can be filled only as a target, and the browser will not draw to it");
  glEnable(GL_SCISSOR_TEST);
  for (int row = 0; row < image.size.height; ++row) {
    for (int column = 0; column < image.size.width; ++column) {
      glScissor(x + column, y + row, 1, 1);
      glClearDepthf(static_cast<float>(image.at(column, row).r));
      glClearStencil(static_cast<GLint>(image.at(column, row).g));
      glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
  }
  if (level > 0) glTexParameteri(texture.target(), GL_TEXTURE_BASE_LEVEL, 0);
  glDisable(GL_SCISSOR_TEST);
  glClearDepthf(1);
  glClearStencil(0);
  glBindFramebuffer(GL_FRAMEBUFFER, earlier);
  throw_on_error("clearing each texel");
}

}  // namespace glproof::gl
