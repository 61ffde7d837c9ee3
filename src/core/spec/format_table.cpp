#include <algorithm>
#include <stdexcept>

#include "core/spec/format.hpp"
#include "core/spec/rules.hpp"

// Sources: OpenGL 4.6 sections 8.5.1 and 9.2.5 with tables 8.12 and 8.13, "Required Texture Formats" in OpenGL 3.0 to
// 4.3, OpenGL ES 3.2 tables 8.10 and 8.11, and the text of each extension named.
namespace glproof::spec {
namespace {

using enum Kind;
using enum Layout;

/// A format's place in one family of APIs. `required` and `target` only count where `texture` holds.
Support offered(const Rule& texture, const Rule& required, const Rule& target, const Rule& may_target) {
  return {texture, texture & required, texture & target & rules::fbo, texture & (target | may_target) & rules::fbo};
}

Support operator+(const Support& a, const Support& b) {
  return {a.texture | b.texture, a.required | b.required, a.target | b.target, a.may_target | b.may_target};
}

/// Desktop GL requires nothing of any format before 3.0, and lets a driver refuse any target that it does not require.
Support gl_target(const Rule& texture, const Rule& since = gl(3, 0)) { return offered(texture, since, since, gl()); }
Support gl_texture(const Rule& texture) { return offered(texture, gl(3, 0), {}, gl()); }
Support gl_optional(const Rule& texture) { return offered(texture, {}, {}, gl()); }
Support gl_never_target(const Rule& texture) { return offered(texture, gl(3, 0), {}, {}); }

/// The formats of OpenGL 1.1 that only became required textures in OpenGL 4.4 (its table 8.12).
Support gl_required_late() { return offered(gl(), gl(4, 4), {}, gl()); }

/// EXT_framebuffer_object alone renders only to RGB and RGBA.
Support gl_legacy(const Rule& texture) {
  return offered(compat() & texture, {}, {}, gl(3, 0) | gl("ARB_framebuffer_object"));
}

/// ES 1.1 and 2.0 promise no particular texture format as a target, and leave its resolution to the driver.
Support es_target(const Rule& texture) { return offered(texture, es(3, 0), es(3, 0), es() | es1()); }
Support es_texture(const Rule& texture, const Rule& target = {}, const Rule& may_target = {}) {
  return offered(texture, es(3, 0), target, may_target);
}

Bits each(Layout layout, int bits) {
  const bool has_alpha = layout == rgba || layout == bgra || layout == alpha || layout == luminance_alpha;
  const bool has_blue = layout == rgb || layout == rgba || layout == bgra;
  return {layout == alpha ? 0 : bits, has_blue || layout == rg ? bits : 0, has_blue ? bits : 0, has_alpha ? bits : 0};
}

Format row(std::string name, GLenum internal, Layout layout, Kind kind, int bits, Support support) {
  return {std::move(name), internal, layout, kind, each(layout, bits), std::move(support)};
}

Rule gl_rg() { return gl(3, 0) | gl("ARB_texture_rg"); }
Rule gl_float() { return gl(3, 0) | gl("ARB_texture_float"); }
Rule gl_srgb() { return gl(2, 1) | gl("EXT_texture_sRGB"); }
Rule es_rg() { return es(3, 0) | es("EXT_texture_rg"); }
Rule any_es() { return es() | es1(); }

std::vector<Format> normalized_formats() {
  const Rule es_norm16 = es(3, 0) & es("EXT_texture_norm16");
  const Rule es_srgb = es(3, 0) | es("EXT_sRGB") | es1("EXT_sRGB");
  const Rule es_ten_bits = es("EXT_texture_type_2_10_10_10_REV");  // For RGBA and RGB, and neither as a target.
  const Rule narrow_srgb_target = es("QCOM_render_sRGB_R8_RG8");
  const Rule gl_snorm = gl(3, 1) | gl("EXT_texture_snorm");
  const Support small = gl_target(gl(), gl(4, 2)) + es_target(any_es());
  const Support snorm8 = gl_texture(gl_snorm) + es_texture(es(3, 0), es("EXT_render_snorm"));
  const Support snorm16 = gl_texture(gl_snorm) + es_texture(es_norm16, es("EXT_render_snorm"));
  return {
      row("r8", GL_R8, r, unorm, 8, gl_target(gl_rg()) + es_target(es_rg())),
      row("rg8", GL_RG8, rg, unorm, 8, gl_target(gl_rg()) + es_target(es_rg())),
      row("rgb8", GL_RGB8, rgb, unorm, 8, gl_texture(gl()) + es_target(any_es())),
      // WebGL 1.0 section 6.8 requires this one target.
      row("rgba8", GL_RGBA8, rgba, unorm, 8, gl_target(gl()) + es_target(any_es()) + offered(webgl(), {}, webgl(), {})),
      // EXT_texture_format_BGRA8888 made it a target in revision 1.3, and a driver does not name its revision.
      row("bgra8", GL_BGRA8_EXT, bgra, unorm, 8,
          gl_target(gl(1, 2) | gl("EXT_bgra")) + es_texture(rules::ext_bgra | rules::apple_bgra, {}, any_es())),
      row("r16", GL_R16, r, unorm, 16, gl_target(gl_rg()) + es_target(es_norm16)),
      row("rg16", GL_RG16, rg, unorm, 16, gl_target(gl_rg()) + es_target(es_norm16)),
      row("rgb16", GL_RGB16, rgb, unorm, 16, gl_texture(gl()) + es_texture(es_norm16)),
      row("rgba16", GL_RGBA16, rgba, unorm, 16, gl_target(gl()) + es_target(es_norm16)),
      // OpenGL 4.1 left it out by an oversight (ARB_ES2_compatibility, issue 12).
      {"rgb565",
       GL_RGB565,
       rgb,
       unorm,
       {5, 6, 5, 0},
       gl_target(gl(4, 2) | gl("ARB_ES2_compatibility"), gl(4, 2)) + es_target(any_es())},
      row("rgba4", GL_RGBA4, rgba, unorm, 4, small),
      {"rgb5_a1", GL_RGB5_A1, rgba, unorm, {5, 5, 5, 1}, small},
      {"rgb10_a2",
       GL_RGB10_A2,
       rgba,
       unorm,
       {10, 10, 10, 2},
       gl_target(gl()) + es_texture(es(3, 0) | es_ten_bits, es(3, 0))},
      {"r3_g3_b2", GL_R3_G3_B2, rgb, unorm, {3, 3, 2, 0}, gl_required_late()},
      row("rgb4", GL_RGB4, rgb, unorm, 4, gl_required_late()),
      row("rgb5", GL_RGB5, rgb, unorm, 5, gl_required_late()),
      row("rgb10", GL_RGB10, rgb, unorm, 10, gl_required_late() + offered(es_ten_bits, {}, {}, {})),
      row("rgb12", GL_RGB12, rgb, unorm, 12, gl_required_late()),
      row("rgba2", GL_RGBA2, rgba, unorm, 2, gl_required_late()),
      row("rgba12", GL_RGBA12, rgba, unorm, 12, gl_required_late()),

      row("sr8", GL_SR8_EXT, r, srgb, 8,
          gl_never_target(gl("EXT_texture_sRGB_R8")) +
              es_texture(es(3, 0) & es("EXT_texture_sRGB_R8"), narrow_srgb_target)),
      row("srg8", GL_SRG8_EXT, rg, srgb, 8,
          gl_never_target(gl("EXT_texture_sRGB_RG8")) +
              es_texture(es(3, 0) & es("EXT_texture_sRGB_RG8"), narrow_srgb_target)),
      row("srgb8", GL_SRGB8, rgb, srgb, 8,
          offered(gl_srgb(), gl(3, 0), {}, rules::srgb_switch) + es_texture(es_srgb, {}, es("NV_sRGB_formats"))),
      row("srgb8_alpha8", GL_SRGB8_ALPHA8, rgba, srgb, 8,
          offered(gl_srgb(), gl(3, 0), gl(3, 0), rules::srgb_switch) + es_target(es_srgb)),

      row("r8_snorm", GL_R8_SNORM, r, snorm, 8, snorm8),
      row("rg8_snorm", GL_RG8_SNORM, rg, snorm, 8, snorm8),
      row("rgb8_snorm", GL_RGB8_SNORM, rgb, snorm, 8, gl_texture(gl_snorm) + es_texture(es(3, 0))),
      row("rgba8_snorm", GL_RGBA8_SNORM, rgba, snorm, 8, snorm8),
      row("r16_snorm", GL_R16_SNORM, r, snorm, 16, snorm16),
      row("rg16_snorm", GL_RG16_SNORM, rg, snorm, 16, snorm16),
      row("rgb16_snorm", GL_RGB16_SNORM, rgb, snorm, 16, gl_texture(gl_snorm) + es_texture(es_norm16)),
      row("rgba16_snorm", GL_RGBA16_SNORM, rgba, snorm, 16, snorm16),
  };
}

std::vector<Format> float_formats() {
  const Rule half = es(3, 0) | es("OES_texture_half_float");
  const Rule single = es(3, 0) | es("OES_texture_float");
  const Rule target = es(3, 2) | (es(3, 0) & es("EXT_color_buffer_float"));
  const Rule half_target = es("EXT_color_buffer_half_float");  // Only WebGL's guarantees a format, which is RGBA.
  // In WebGL 1, the extensions for float textures let a browser accept them as targets.
  const Rule rgba16f_target = target | (half_target & webgl());
  const Rule rgba32f_target = target | (webgl(1) & webgl("WEBGL_color_buffer_float"));
  const Rule es_packed = es(3, 0) | es("APPLE_texture_packed_float");
  const Rule packed_target = half_target & es("APPLE_color_buffer_packed_float");
  const Support rg16f = gl_target(gl_float() & gl_rg()) + es_texture(half & es_rg(), target, half_target);
  const Support rg32f = gl_target(gl_float() & gl_rg()) + es_texture(single & es_rg(), target);
  return {
      row("r16f", GL_R16F, r, floating, 16, rg16f),
      row("rg16f", GL_RG16F, rg, floating, 16, rg16f),
      row("rgb16f", GL_RGB16F, rgb, floating, 16,
          gl_texture(gl_float()) + es_texture(half, {}, (half_target & native()) | webgl(1))),
      row("rgba16f", GL_RGBA16F, rgba, floating, 16,
          gl_target(gl_float()) + es_texture(half, rgba16f_target, half_target | webgl(1))),
      row("r32f", GL_R32F, r, floating, 32, rg32f),
      row("rg32f", GL_RG32F, rg, floating, 32, rg32f),
      row("rgb32f", GL_RGB32F, rgb, floating, 32, gl_texture(gl_float()) + es_texture(single, {}, webgl(1))),
      row("rgba32f", GL_RGBA32F, rgba, floating, 32,
          gl_target(gl_float()) + es_texture(single, rgba32f_target, webgl(1))),
      {"r11f_g11f_b10f",
       GL_R11F_G11F_B10F,
       rgb,
       floating,
       {11, 11, 10, 0},
       gl_target(gl(3, 0) | gl("EXT_packed_float")) +
           es_texture(es_packed | es("NV_packed_float"), target,
                      packed_target | (half_target & es("NV_packed_float")))},
      // EXT_texture_shared_exponent expects no driver to draw to it, but lets one.
      row("rgb9_e5", GL_RGB9_E5, rgb, shared_exponent, 9,
          gl_texture(gl(3, 0) | gl("EXT_texture_shared_exponent")) +
              es_texture(es_packed, es(3, 0) & es("QCOM_render_shared_exponent"), packed_target)),
  };
}

std::vector<Format> integer_formats() {
  const Rule integers = gl(3, 0) | gl("EXT_texture_integer");
  const Support one_or_two = gl_target(integers & gl_rg()) + es_target(es(3, 0));
  const Support three = gl_texture(integers) + es_texture(es(3, 0));
  const Support four = gl_target(integers) + es_target(es(3, 0));
  return {
      row("r8ui", GL_R8UI, r, unsigned_integer, 8, one_or_two),
      row("rg8ui", GL_RG8UI, rg, unsigned_integer, 8, one_or_two),
      row("rgb8ui", GL_RGB8UI, rgb, unsigned_integer, 8, three),
      row("rgba8ui", GL_RGBA8UI, rgba, unsigned_integer, 8, four),
      row("r16ui", GL_R16UI, r, unsigned_integer, 16, one_or_two),
      row("rg16ui", GL_RG16UI, rg, unsigned_integer, 16, one_or_two),
      row("rgb16ui", GL_RGB16UI, rgb, unsigned_integer, 16, three),
      row("rgba16ui", GL_RGBA16UI, rgba, unsigned_integer, 16, four),
      row("r32ui", GL_R32UI, r, unsigned_integer, 32, one_or_two),
      row("rg32ui", GL_RG32UI, rg, unsigned_integer, 32, one_or_two),
      row("rgb32ui", GL_RGB32UI, rgb, unsigned_integer, 32, three),
      row("rgba32ui", GL_RGBA32UI, rgba, unsigned_integer, 32, four),
      {"rgb10_a2ui",
       GL_RGB10_A2UI,
       rgba,
       unsigned_integer,
       {10, 10, 10, 2},
       gl_target(gl(3, 3) | gl("ARB_texture_rgb10_a2ui")) + es_target(es(3, 0))},
      row("r8i", GL_R8I, r, signed_integer, 8, one_or_two),
      row("rg8i", GL_RG8I, rg, signed_integer, 8, one_or_two),
      row("rgb8i", GL_RGB8I, rgb, signed_integer, 8, three),
      row("rgba8i", GL_RGBA8I, rgba, signed_integer, 8, four),
      row("r16i", GL_R16I, r, signed_integer, 16, one_or_two),
      row("rg16i", GL_RG16I, rg, signed_integer, 16, one_or_two),
      row("rgb16i", GL_RGB16I, rgb, signed_integer, 16, three),
      row("rgba16i", GL_RGBA16I, rgba, signed_integer, 16, four),
      row("r32i", GL_R32I, r, signed_integer, 32, one_or_two),
      row("rg32i", GL_RG32I, rg, signed_integer, 32, one_or_two),
      row("rgb32i", GL_RGB32I, rgb, signed_integer, 32, three),
      row("rgba32i", GL_RGBA32I, rgba, signed_integer, 32, four),
  };
}

std::vector<Format> depth_stencil_formats() {
  const Rule gl_depth = gl(1, 4) | gl("ARB_depth_texture");
  const Rule es_depth = es(3, 0) | es("OES_depth_texture");
  const Support depth_float = gl_target(gl(3, 0) | gl("ARB_depth_buffer_float")) + es_target(es(3, 0));
  // OpenGL 4.4 lists other sizes in table 8.13, but ARB_texture_stencil8, which it took in, accepts only 8 (issue 3).
  const Support odd_stencil;
  return {
      row("depth_component16", GL_DEPTH_COMPONENT16, depth, unorm, 16, gl_target(gl_depth) + es_target(es_depth)),
      row("depth_component24", GL_DEPTH_COMPONENT24, depth, unorm, 24, gl_target(gl_depth) + es_target(es_depth)),
      row("depth_component32", GL_DEPTH_COMPONENT32, depth, unorm, 32, gl_optional(gl_depth)),
      row("depth_component32f", GL_DEPTH_COMPONENT32F, depth, floating, 32, depth_float),
      {"depth24_stencil8",
       GL_DEPTH24_STENCIL8,
       depth_stencil,
       unorm,
       {24, 8, 0, 0},
       gl_target(gl_depth & rules::packed_depth_stencil) + es_target(es_depth & rules::packed_depth_stencil)},
      {"depth32f_stencil8", GL_DEPTH32F_STENCIL8, depth_stencil, floating, {32, 8, 0, 0}, depth_float},
      row("stencil_index1", GL_STENCIL_INDEX1, stencil, unsigned_integer, 1, odd_stencil),
      row("stencil_index4", GL_STENCIL_INDEX4, stencil, unsigned_integer, 4, odd_stencil),
      row("stencil_index8", GL_STENCIL_INDEX8, stencil, unsigned_integer, 8,
          gl_target(gl(4, 4) | gl("ARB_texture_stencil8"), gl(4, 3)) +
              es_target(es(3, 2) | (es(3, 1) & es("OES_texture_stencil8")))),
      row("stencil_index16", GL_STENCIL_INDEX16, stencil, unsigned_integer, 16, odd_stencil),
  };
}

std::vector<Format> legacy_formats() {
  const Support plain = gl_legacy(gl());
  const Support bytes = plain + es_texture(any_es());
  const Support floats = gl_legacy(gl("ARB_texture_float"));
  const Support halves = floats + es_texture(es("OES_texture_half_float"));
  const Support singles = floats + es_texture(es("OES_texture_float"));
  const Support signed_normalized = gl_legacy(gl("EXT_texture_snorm"));
  const Support encoded = offered((compat() & gl_srgb()) | es("NV_sRGB_formats"), {}, {}, {});
  return {
      row("alpha4", GL_ALPHA4, alpha, unorm, 4, plain),
      // The one legacy format that is required (OpenGL 3.0 section 3.9.1, and table 8.19 of the 4.6 compatibility
      // profile).
      row("alpha8", GL_ALPHA8, alpha, unorm, 8, bytes + offered(compat(), gl(3, 0), gl(3, 0), {})),
      row("alpha12", GL_ALPHA12, alpha, unorm, 12, plain),
      row("alpha16", GL_ALPHA16, alpha, unorm, 16, plain),
      row("alpha8_snorm", GL_ALPHA8_SNORM, alpha, snorm, 8, signed_normalized),
      row("alpha16_snorm", GL_ALPHA16_SNORM, alpha, snorm, 16, signed_normalized),
      row("alpha16f", GL_ALPHA16F_ARB, alpha, floating, 16, halves),
      row("alpha32f", GL_ALPHA32F_ARB, alpha, floating, 32, singles),
      row("luminance4", GL_LUMINANCE4, luminance, unorm, 4, plain),
      row("luminance8", GL_LUMINANCE8, luminance, unorm, 8, bytes),
      row("luminance12", GL_LUMINANCE12, luminance, unorm, 12, plain),
      row("luminance16", GL_LUMINANCE16, luminance, unorm, 16, plain),
      row("luminance8_snorm", GL_LUMINANCE8_SNORM, luminance, snorm, 8, signed_normalized),
      row("luminance16_snorm", GL_LUMINANCE16_SNORM, luminance, snorm, 16, signed_normalized),
      row("luminance16f", GL_LUMINANCE16F_ARB, luminance, floating, 16, halves),
      row("luminance32f", GL_LUMINANCE32F_ARB, luminance, floating, 32, singles),
      row("sluminance8", GL_SLUMINANCE8, luminance, srgb, 8, encoded),
      row("luminance4_alpha4", GL_LUMINANCE4_ALPHA4, luminance_alpha, unorm, 4, plain),
      {"luminance6_alpha2", GL_LUMINANCE6_ALPHA2, luminance_alpha, unorm, {6, 0, 0, 2}, plain},
      row("luminance8_alpha8", GL_LUMINANCE8_ALPHA8, luminance_alpha, unorm, 8, bytes),
      {"luminance12_alpha4", GL_LUMINANCE12_ALPHA4, luminance_alpha, unorm, {12, 0, 0, 4}, plain},
      row("luminance12_alpha12", GL_LUMINANCE12_ALPHA12, luminance_alpha, unorm, 12, plain),
      row("luminance16_alpha16", GL_LUMINANCE16_ALPHA16, luminance_alpha, unorm, 16, plain),
      row("luminance8_alpha8_snorm", GL_LUMINANCE8_ALPHA8_SNORM, luminance_alpha, snorm, 8, signed_normalized),
      row("luminance16_alpha16_snorm", GL_LUMINANCE16_ALPHA16_SNORM, luminance_alpha, snorm, 16, signed_normalized),
      row("luminance_alpha16f", GL_LUMINANCE_ALPHA16F_ARB, luminance_alpha, floating, 16, halves),
      row("luminance_alpha32f", GL_LUMINANCE_ALPHA32F_ARB, luminance_alpha, floating, 32, singles),
      row("sluminance8_alpha8", GL_SLUMINANCE8_ALPHA8, luminance_alpha, srgb, 8, encoded),
      row("intensity4", GL_INTENSITY4, intensity, unorm, 4, plain),
      row("intensity8", GL_INTENSITY8, intensity, unorm, 8, plain),
      row("intensity12", GL_INTENSITY12, intensity, unorm, 12, plain),
      row("intensity16", GL_INTENSITY16, intensity, unorm, 16, plain),
      row("intensity8_snorm", GL_INTENSITY8_SNORM, intensity, snorm, 8, signed_normalized),
      row("intensity16_snorm", GL_INTENSITY16_SNORM, intensity, snorm, 16, signed_normalized),
      row("intensity16f", GL_INTENSITY16F_ARB, intensity, floating, 16, floats),
      row("intensity32f", GL_INTENSITY32F_ARB, intensity, floating, 32, floats),
  };
}

}  // namespace

const std::vector<Format>& formats() {
  static const std::vector<Format> table = [] {
    std::vector<Format> all;
    for (auto* group : {normalized_formats, float_formats, integer_formats, depth_stencil_formats, legacy_formats}) {
      std::ranges::move(group(), std::back_inserter(all));
    }
    return all;
  }();
  return table;
}

const Format& format(std::string_view name) {
  const auto found = std::ranges::find(formats(), name, &Format::name);
  if (found == formats().end()) throw std::logic_error("no format named " + std::string(name));
  return *found;
}

}  // namespace glproof::spec
