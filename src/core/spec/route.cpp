#include <algorithm>

#include "core/spec/format.hpp"

namespace glproof::spec {
namespace {

GLenum transfer_format(const Format& format) {
  const bool integer = format.is_integer();
  switch (format.layout) {
    case Layout::r:
      return integer ? GL_RED_INTEGER : GL_RED;
    case Layout::rg:
      return integer ? GL_RG_INTEGER : GL_RG;
    case Layout::rgb:
      return integer ? GL_RGB_INTEGER : GL_RGB;
    case Layout::rgba:
      return integer ? GL_RGBA_INTEGER : GL_RGBA;
    case Layout::bgra:
      return GL_BGRA;
    case Layout::alpha:
      return GL_ALPHA;
    case Layout::luminance:
    case Layout::intensity:
      return GL_LUMINANCE;
    case Layout::luminance_alpha:
      return GL_LUMINANCE_ALPHA;
    case Layout::depth:
      return GL_DEPTH_COMPONENT;
    case Layout::stencil:
      return GL_STENCIL_INDEX;
    case Layout::depth_stencil:
      return GL_DEPTH_STENCIL;
  }
  return GL_NONE;
}

/// The packed type with the format's own fields, or GL_NONE.
GLenum packed_type(const Format& format) {
  switch (format.internal) {
    case GL_RGB565:
      return GL_UNSIGNED_SHORT_5_6_5;
    case GL_RGBA4:
      return GL_UNSIGNED_SHORT_4_4_4_4;
    case GL_RGB5_A1:
      return GL_UNSIGNED_SHORT_5_5_5_1;
    case GL_RGB10_A2:
    case GL_RGB10_A2UI:
      return GL_UNSIGNED_INT_2_10_10_10_REV;
    case GL_DEPTH24_STENCIL8:
      return GL_UNSIGNED_INT_24_8;
    case GL_DEPTH32F_STENCIL8:
      return GL_FLOAT_32_UNSIGNED_INT_24_8_REV;
    default:
      return GL_NONE;
  }
}

int widest_channel(const Format& format) { return std::ranges::max(format.bits); }

/// The narrowest whole-number type that is as wide as the format's channels.
GLenum whole_type(const Format& format) {
  const bool is_signed = format.kind == Kind::snorm || format.kind == Kind::signed_integer;
  if (widest_channel(format) <= 8) return is_signed ? GL_BYTE : GL_UNSIGNED_BYTE;
  if (widest_channel(format) <= 16) return is_signed ? GL_SHORT : GL_UNSIGNED_SHORT;
  return is_signed ? GL_INT : GL_UNSIGNED_INT;
}

}  // namespace

Route route(const Format& format, const Capabilities& capabilities) {
  const bool es = is_es(capabilities.api);
  const bool unsized =
      es && (capabilities.version < Version{3, 0} || format.is_legacy() || format.layout == Layout::bgra);
  Route route{format.layout == Layout::bgra ? GLenum{GL_RGBA8} : format.internal,
              {transfer_format(format), packed_type(format)},
              true};
  if (route.transfer.type == GL_NONE && format.is_float()) {
    route.transfer.type = unsized && widest_channel(format) == 16 ? GL_HALF_FLOAT_OES : GL_FLOAT;
  } else if (route.transfer.type == GL_NONE) {
    route.transfer.type = whole_type(format);
    const int widest = widest_channel(format);
    const bool even = std::ranges::all_of(format.bits, [&](int bits) { return bits == 0 || bits == widest; });
    route.is_lossless = format.is_integer() || (even && (widest == 8 || widest == 16));
  }
  // EXT_sRGB has transfer formats of its own.
  if (unsized && format.kind == Kind::srgb)
    route.transfer.format = format.layout == Layout::rgba ? GL_SRGB_ALPHA : GL_SRGB;
  if (unsized) route.internal = route.transfer.format;
  return route;
}

// OpenGL ES 3.2 section 16.1.2, EXT_texture_norm16, EXT_render_snorm and EXT_color_buffer_half_float.
Transfer read_transfer(const Format& format, const Capabilities& capabilities) {
  if (!format.is_color()) return route(format, capabilities).transfer;
  if (format.kind == Kind::unsigned_integer) return {GL_RGBA_INTEGER, GL_UNSIGNED_INT};
  if (format.kind == Kind::signed_integer) return {GL_RGBA_INTEGER, GL_INT};
  if (format.is_float() || !is_es(capabilities.api)) return {GL_RGBA, GL_FLOAT};
  return {GL_RGBA, format.internal == GL_RGB10_A2 ? packed_type(format) : whole_type(format)};
}

}  // namespace glproof::spec
