#include <algorithm>

#include "core/spec/format.hpp"
#include "core/spec/rules.hpp"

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

Route sized_route(const Format& format) {
  Route route{format.layout == Layout::bgra ? GLenum{GL_RGBA8} : format.internal,
              {transfer_format(format), packed_type(format)},
              true};
  if (route.transfer.type == GL_NONE && format.is_float()) {
    route.transfer.type = GL_FLOAT;
  } else if (route.transfer.type == GL_NONE) {
    route.transfer.type = whole_type(format);
    const int widest = widest_channel(format);
    const bool even = std::ranges::all_of(format.bits, [&](int bits) { return bits == 0 || bits == widest; });
    route.is_lossless = format.is_integer() || (even && (widest == 8 || widest == 16));
  }
  return route;
}

/// Without a sized internal format, the transfer alone chooses the texture's format.
Transfer unsized_transfer(const Format& format) {
  switch (format.internal) {
    case GL_SRGB8:  // EXT_sRGB
      return {GL_SRGB, GL_UNSIGNED_BYTE};
    case GL_SRGB8_ALPHA8:
      return {GL_SRGB_ALPHA, GL_UNSIGNED_BYTE};
    case GL_SLUMINANCE8:  // NV_sRGB_formats
      return {GL_SLUMINANCE, GL_UNSIGNED_BYTE};
    case GL_SLUMINANCE8_ALPHA8:
      return {GL_SLUMINANCE_ALPHA, GL_UNSIGNED_BYTE};
    case GL_RGB10:  // EXT_texture_type_2_10_10_10_REV
      return {GL_RGB, GL_UNSIGNED_INT_2_10_10_10_REV};
    case GL_R11F_G11F_B10F:  // NV_packed_float and APPLE_texture_packed_float
      return {GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV};
    case GL_RGB9_E5:
      return {GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV};
    default:
      const bool is_half = format.is_float() && widest_channel(format) == 16;  // OES_texture_half_float
      return is_half ? Transfer{transfer_format(format), GL_HALF_FLOAT_OES} : sized_route(format).transfer;
  }
}

/// NV_read_depth takes shorts from a fixed-point buffer, and 24 bits only beside NV_read_depth_stencil.
Transfer es_depth_transfer(const Format& format, const Capabilities& capabilities) {
  static const Rule reads_24_bits = es("NV_read_depth_stencil");
  if (format.is_float()) return {GL_DEPTH_COMPONENT, GL_FLOAT};
  const bool is_wide = format.bits[0] > 16 && reads_24_bits.holds(capabilities);
  return {GL_DEPTH_COMPONENT, is_wide ? GLenum{GL_UNSIGNED_INT_24_8} : GL_UNSIGNED_SHORT};
}

}  // namespace

Route route(const Format& format, const Capabilities& capabilities) {
  const Route sized = sized_route(format);
  const bool es_has_no_name = format.is_legacy() || format.layout == Layout::bgra || format.internal == GL_RGB10;
  if (!is_es(capabilities.api) || (capabilities.version >= Version{3, 0} && !es_has_no_name)) return sized;
  const Transfer transfer = unsized_transfer(format);
  const bool is_apples =
      format.layout == Layout::bgra && rules::apple_bgra.holds(capabilities) && !rules::ext_bgra.holds(capabilities);
  return {is_apples ? GL_RGBA : transfer.format, transfer, sized.is_lossless};
}

// OpenGL ES 3.2 section 16.1.2, EXT_texture_norm16, EXT_render_snorm and EXT_color_buffer_half_float.
Transfer read_transfer(const Format& format, const Capabilities& capabilities) {
  if (format.layout == Layout::depth && is_es(capabilities.api)) return es_depth_transfer(format, capabilities);
  if (!format.is_color()) return route(format, capabilities).transfer;
  if (format.kind == Kind::unsigned_integer) return {GL_RGBA_INTEGER, GL_UNSIGNED_INT};
  if (format.kind == Kind::signed_integer) return {GL_RGBA_INTEGER, GL_INT};
  if (format.is_float() || !is_es(capabilities.api)) return {GL_RGBA, GL_FLOAT};
  return {GL_RGBA, format.internal == GL_RGB10_A2 ? packed_type(format) : whole_type(format)};
}

}  // namespace glproof::spec
