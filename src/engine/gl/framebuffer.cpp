#include "engine/gl/framebuffer.hpp"

#include <fmt/format.h>

#include "core/reference/transfer.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/enum_names.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::gl {
namespace {

std::string_view meaning_of(GLenum status) {
  switch (status) {
    case GL_FRAMEBUFFER_COMPLETE:
      return "it can be drawn to";
    case GL_FRAMEBUFFER_UNSUPPORTED:
      return "this driver cannot draw to these formats together";
    case GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT:
      return "an attachment has no storage, or a format that cannot be drawn to";
    case GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT:
      return "nothing is attached";
    case GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS:
      return "the attachments differ in size";
    case GL_FRAMEBUFFER_INCOMPLETE_FORMATS_EXT:
      return "the colour attachments differ in format";
    case GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER:
      return "a draw buffer has no attachment";
    case GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER:
      return "the read buffer has no attachment";
    case GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE:
      return "the attachments differ in their number of samples";
    case GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS:
      return "some attachments are layered and some are not";
    case GL_FRAMEBUFFER_UNDEFINED:
      return "no FBO is bound and the context has no surface";
    default:
      return "not a status that the specification defines";
  }
}

}  // namespace

Framebuffer empty_framebuffer() {
  Framebuffer framebuffer;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  return framebuffer;
}

Framebuffer make_framebuffer(const Texture& color) {
  Framebuffer framebuffer = empty_framebuffer();
  attach(GL_COLOR_ATTACHMENT0, color);
  require_complete();
  return framebuffer;
}

Renderbuffer make_renderbuffer(GLenum internal, Size size, int samples) {
  Renderbuffer renderbuffer;
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.id());
  if (samples == 0) {
    glRenderbufferStorage(GL_RENDERBUFFER, internal, size.width, size.height);
  } else {
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, internal, size.width, size.height);
  }
  throw_on_error(samples == 0 ? "glRenderbufferStorage" : "glRenderbufferStorageMultisample");
  return renderbuffer;
}

Renderbuffer color_renderbuffer(const Driver& driver, Size size) {
  return make_renderbuffer(driver.has(spec::rules::rgba8_renderbuffer) ? GL_RGBA8 : GL_RGBA4, size);
}

void attach(GLenum point, const Texture& texture, int level, int layer) {
  switch (texture.target()) {
    case GL_TEXTURE_1D:
      return glFramebufferTexture1D(GL_FRAMEBUFFER, point, GL_TEXTURE_1D, texture.id(), level);
    case GL_TEXTURE_3D:
    case GL_TEXTURE_2D_ARRAY:
    case GL_TEXTURE_CUBE_MAP_ARRAY:
    case GL_TEXTURE_2D_MULTISAMPLE_ARRAY:
      return glFramebufferTextureLayer(GL_FRAMEBUFFER, point, texture.id(), level, layer);
    default:
      return glFramebufferTexture2D(GL_FRAMEBUFFER, point, texture.image_target(layer), texture.id(), level);
  }
}

void attach(GLenum point, const Renderbuffer& renderbuffer) {
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, renderbuffer.id());
}

std::span<const GLenum> attachment_points(const spec::Format& format) {
  static constexpr std::array<GLenum, 3> points{GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT};
  const std::size_t first = format.is_color() ? 0 : format.has_depth() ? 1 : 2;
  return std::span(points).subspan(first, format.layout == spec::Layout::depth_stencil ? 2 : 1);
}

void require_complete() {
  const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
  throw_on_error("building the FBO");
  if (status != GL_FRAMEBUFFER_COMPLETE) throw Declined(explain_status(status));
}

std::string explain_status(GLenum status) { return fmt::format("{}: {}", enum_name(status), meaning_of(status)); }

reference::Image read_pixels(Size size, spec::Transfer transfer, int x, int y) {
  throw_on_error("drawing");
  reference::Bytes bytes(size.area() * reference::bytes_per_pixel(transfer));
  glReadPixels(x, y, size.width, size.height, transfer.format, transfer.type, bytes.data());
  throw_on_error("glReadPixels");
  reference::Image image;
  image.size = size;
  image.texels = reference::unpack(bytes, transfer);
  return image;
}

}  // namespace glproof::gl
