#include "engine/gl/canvas.hpp"

#include "core/spec/rules.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::gl {

Canvas::Canvas(const Driver& driver, Size size) : size_(size), has_fbos_(driver.has(spec::rules::fbo)) {
  if (driver.has(spec::rules::rgba8_renderbuffer)) {
    storage_ = make_renderbuffer(GL_RGBA8, size);
    framebuffer_ = empty_framebuffer();
    attach(GL_COLOR_ATTACHMENT0, *storage_);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
    framebuffer_.reset();
  }
  if (size.width <= surface_size.width && size.height <= surface_size.height && driver.use_surface()) return;
  if (has_fbos_ && !driver.has(spec::rules::rgba8_renderbuffer)) {
    texture_ = make_texture(driver, spec::format("rgba8"), size);
    framebuffer_ = empty_framebuffer();
    attach(GL_COLOR_ATTACHMENT0, *texture_);
    glBindTexture(GL_TEXTURE_2D, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  }
  throw Unavailable("there is no 8-bit RGBA target of the size needed, as an FBO or as a surface");
}

void Canvas::bind() const {
  if (has_fbos_) glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_ ? framebuffer_->id() : 0);
}

void Canvas::begin() const {
  bind();
  begin_pass(size_);
}

double largest_target(const Driver& driver) {
  return std::min(driver.limit("GL_MAX_RENDERBUFFER_SIZE"), driver.limit("GL_MAX_VIEWPORT_DIMS"));
}

void begin_pass(Size size) {
  glViewport(0, 0, size.width, size.height);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

}  // namespace glproof::gl
