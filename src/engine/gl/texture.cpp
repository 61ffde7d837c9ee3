#include "engine/gl/texture.hpp"

#include "core/reference/transfer.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/depth_fill.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::gl {
namespace {

void define_level(const Texture& texture, const spec::Route& route, int level, int face, Size size,
                  const void* pixels) {
  texture.bind();
  glTexImage2D(texture.image_target(face), level, static_cast<GLint>(route.internal), size.width, size.height, 0,
               route.transfer.format, route.transfer.type, pixels);
  throw_on_error("glTexImage2D");
}

GLenum size_query(const spec::Format& format, int channel) {
  if (format.has_stencil() && (channel == 1 || !format.has_depth())) return GL_TEXTURE_STENCIL_SIZE;
  if (format.has_depth()) return GL_TEXTURE_DEPTH_SIZE;
  if (format.layout == spec::Layout::intensity) return GL_TEXTURE_INTENSITY_SIZE;
  if (format.is_legacy() && channel == 0) return GL_TEXTURE_LUMINANCE_SIZE;
  return GL_TEXTURE_RED_SIZE + channel;
}

}  // namespace

Texture empty_texture(GLenum target) {
  Texture texture(target);
  set_filters(texture, GL_NEAREST, GL_NEAREST);
  set_wrap(texture, GL_CLAMP_TO_EDGE);
  return texture;
}

Texture make_texture(const Driver& driver, const spec::Format& format, Size size) {
  Texture texture = empty_texture();
  allocate_level(driver, texture, format, size, 0);
  return texture;
}

Texture make_texture(const Driver& driver, const spec::Format& format, const reference::Image& image) {
  Texture texture = empty_texture();
  upload_level(driver, texture, format, image, 0);
  return texture;
}

void upload_level(const Driver& driver, const Texture& texture, const spec::Format& format,
                  const reference::Image& image, int level, int face) {
  if (!takes_uploads(driver, format)) {
    allocate_level(driver, texture, format, image.size, level, face);
    return fill_by_clearing(texture, format, image, level, face, 0, 0);
  }
  const spec::Route route = spec::route(format, driver.capabilities());
  define_level(texture, route, level, face, image.size, reference::pack(image.texels, route.transfer).data());
}

void allocate_level(const Driver& driver, const Texture& texture, const spec::Format& format, Size size, int level,
                    int face) {
  define_level(texture, spec::route(format, driver.capabilities()), level, face, size, nullptr);
}

void generate_mipmaps(const Texture& texture) {
  texture.bind();
  glGenerateMipmap(texture.target());
  throw_on_error("glGenerateMipmap");
}

void upload_part(const Driver& driver, const Texture& texture, const spec::Format& format,
                 const reference::Image& image, int x, int y) {
  const spec::Transfer transfer = spec::route(format, driver.capabilities()).transfer;
  texture.bind();
  if (!takes_uploads(driver, format)) return fill_by_clearing(texture, format, image, 0, 0, x, y);
  glTexSubImage2D(texture.target(), 0, x, y, image.size.width, image.size.height, transfer.format, transfer.type,
                  reference::pack(image.texels, transfer).data());
  throw_on_error("glTexSubImage2D");
}

void set_filters(const Texture& texture, GLenum minify, GLenum magnify) {
  texture.bind();
  glTexParameteri(texture.target(), GL_TEXTURE_MIN_FILTER, static_cast<GLint>(minify));
  glTexParameteri(texture.target(), GL_TEXTURE_MAG_FILTER, static_cast<GLint>(magnify));
}

void set_wrap(const Texture& texture, GLenum mode) {
  texture.bind();
  glTexParameteri(texture.target(), GL_TEXTURE_WRAP_S, static_cast<GLint>(mode));
  glTexParameteri(texture.target(), GL_TEXTURE_WRAP_T, static_cast<GLint>(mode));
  if (texture.target() == GL_TEXTURE_3D) glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_R, static_cast<GLint>(mode));
}

spec::Bits owed_bits(const Driver& driver, const Texture& texture, const spec::Format& format) {
  spec::Bits bits = format.bits;
  if (driver.has(format.support.required)) return bits;
  if (!driver.has(spec::rules::texture_level_query)) {
    // There is no way to ask. OES_depth_texture guarantees 16 bits.
    if (format.has_depth()) bits[0] = 16;
    return bits;
  }
  texture.bind();
  for (int channel = 0; channel < 4; ++channel) {
    GLint reported = 0;
    if (bits[channel] != 0) glGetTexLevelParameteriv(texture.image_target(), 0, size_query(format, channel), &reported);
    if (reported > 0) bits[channel] = std::min(bits[channel], reported);
  }
  take_error();  // ES cannot be asked about luminance.
  return bits;
}

}  // namespace glproof::gl
