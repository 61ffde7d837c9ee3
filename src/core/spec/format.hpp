#pragma once

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/rule.hpp"

namespace glproof::spec {

/// How a format's channels hold numbers. In `srgb`, alpha is `unorm`; in a depth format, stencil is `unsigned_integer`.
enum class Kind { unorm, snorm, srgb, floating, shared_exponent, unsigned_integer, signed_integer };

/// Which channels a format has: its base internal format.
enum class Layout {
  r,
  rg,
  rgb,
  rgba,
  bgra,
  alpha,
  luminance,
  luminance_alpha,
  intensity,
  depth,
  stencil,
  depth_stencil
};

/// The size of red, green, blue and alpha, 0 where there is none. Luminance, intensity and depth count as red.
/// Stencil counts as green beside depth, and as red alone.
using Bits = std::array<int, 4>;

/// What promises a format.
struct Support {
  Rule texture;     ///< It can be a texture.
  Rule required;    ///< It has at least its nominal bits.
  Rule target;      ///< The driver must accept it as an attachment.
  Rule may_target;  ///< The driver may accept it as an attachment, or call the FBO unsupported.
};

/// An uncompressed sized internal format.
struct Format {
  std::string name;
  GLenum internal;
  Layout layout;
  Kind kind;
  Bits bits;
  Support support;

  [[nodiscard]] bool is_integer() const { return kind == Kind::unsigned_integer || kind == Kind::signed_integer; }
  [[nodiscard]] bool is_float() const { return kind == Kind::floating || kind == Kind::shared_exponent; }
  [[nodiscard]] bool is_float_of(int width) const { return kind == Kind::floating && std::ranges::max(bits) == width; }
  [[nodiscard]] bool has_depth() const { return layout == Layout::depth || layout == Layout::depth_stencil; }
  [[nodiscard]] bool has_stencil() const { return layout == Layout::stencil || layout == Layout::depth_stencil; }
  [[nodiscard]] bool is_color() const { return !has_depth() && !has_stencil(); }
  [[nodiscard]] bool is_legacy() const { return layout >= Layout::alpha && layout <= Layout::intensity; }
};

const std::vector<Format>& formats();

/// The row of that name, which must exist.
const Format& format(std::string_view name);

/// The `format` and `type` arguments of glTexImage2D or glReadPixels.
struct Transfer {
  GLenum format, type;
};

/// The glTexImage2D arguments that make a texture of a format.
struct Route {
  GLenum internal;
  Transfer transfer;
  bool is_lossless;  ///< The transfer type holds the format's values exactly.
};

/// Sized on desktop GL and ES 3, unsized on earlier ES and for the formats that ES has no sized name for.
Route route(const Format& format, const Capabilities& capabilities);

/// The glReadPixels arguments that every driver must accept for an attachment of this format.
Transfer read_transfer(const Format& format, const Capabilities& capabilities);

}  // namespace glproof::spec
