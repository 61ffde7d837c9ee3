#include "core/spec/compressed.hpp"

#include <fmt/format.h>

#include <array>

#include "core/spec/rules.hpp"

namespace glproof::spec {
namespace {

using enum Codec;

/// An extension of that name for both ES 1.1 and later ES.
Rule both_es(std::string_view extension) { return es(extension) | es1(extension); }

Rule whole_s3tc() {
  return gl("EXT_texture_compression_s3tc") | es("EXT_texture_compression_s3tc") | es("NV_texture_compression_s3tc");
}

std::vector<CompressedFormat> fixed_block_formats() {
  const Rule has_etc2 = rules::core_etc2 | webgl("WEBGL_compressed_texture_etc");
  const Rule s3tc = whole_s3tc();
  const Rule has_dxt1 = s3tc | gl("EXT_texture_compression_dxt1") | both_es("EXT_texture_compression_dxt1");
  const Rule s3tc_srgb =
      (s3tc & gl("EXT_texture_sRGB")) | es("EXT_texture_compression_s3tc_srgb") | (s3tc & es("NV_sRGB_formats"));
  const Rule rgtc = gl(3, 0) | gl("ARB_texture_compression_rgtc") | gl("EXT_texture_compression_rgtc") |
                    es("EXT_texture_compression_rgtc");
  const Rule has_bptc = gl(4, 2) | gl("ARB_texture_compression_bptc") | es("EXT_texture_compression_bptc");
  const Rule has_pvrtc = both_es("IMG_texture_compression_pvrtc");
  constexpr bool srgb = true;
  return {
      {"etc1_rgb8", GL_ETC1_RGB8_OES, etc1, both_es("OES_compressed_ETC1_RGB8_texture")},
      {"compressed_rgb8_etc2", GL_COMPRESSED_RGB8_ETC2, etc2, has_etc2},
      {"compressed_srgb8_etc2", GL_COMPRESSED_SRGB8_ETC2, etc2, has_etc2, srgb},
      {"compressed_rgb8_punchthrough_alpha1_etc2", GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2, etc2_punchthrough,
       has_etc2},
      {"compressed_srgb8_punchthrough_alpha1_etc2", GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2, etc2_punchthrough,
       has_etc2, srgb},
      {"compressed_rgba8_etc2_eac", GL_COMPRESSED_RGBA8_ETC2_EAC, etc2_eac, has_etc2},
      {"compressed_srgb8_alpha8_etc2_eac", GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC, etc2_eac, has_etc2, srgb},
      {"compressed_r11_eac", GL_COMPRESSED_R11_EAC, eac_r, has_etc2},
      {"compressed_signed_r11_eac", GL_COMPRESSED_SIGNED_R11_EAC, eac_signed_r, has_etc2},
      {"compressed_rg11_eac", GL_COMPRESSED_RG11_EAC, eac_rg, has_etc2},
      {"compressed_signed_rg11_eac", GL_COMPRESSED_SIGNED_RG11_EAC, eac_signed_rg, has_etc2},

      {"compressed_rgb_s3tc_dxt1", GL_COMPRESSED_RGB_S3TC_DXT1_EXT, dxt1, has_dxt1},
      {"compressed_rgba_s3tc_dxt1", GL_COMPRESSED_RGBA_S3TC_DXT1_EXT, dxt1_alpha, has_dxt1},
      {"compressed_rgba_s3tc_dxt3", GL_COMPRESSED_RGBA_S3TC_DXT3_EXT, dxt3,
       s3tc | both_es("ANGLE_texture_compression_dxt3")},
      {"compressed_rgba_s3tc_dxt5", GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, dxt5,
       s3tc | both_es("ANGLE_texture_compression_dxt5")},
      {"compressed_srgb_s3tc_dxt1", GL_COMPRESSED_SRGB_S3TC_DXT1_EXT, dxt1, s3tc_srgb, srgb},
      {"compressed_srgb_alpha_s3tc_dxt1", GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT, dxt1_alpha, s3tc_srgb, srgb},
      {"compressed_srgb_alpha_s3tc_dxt3", GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT, dxt3, s3tc_srgb, srgb},
      {"compressed_srgb_alpha_s3tc_dxt5", GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT, dxt5, s3tc_srgb, srgb},

      {"compressed_red_rgtc1", GL_COMPRESSED_RED_RGTC1, rgtc1, rgtc},
      {"compressed_signed_red_rgtc1", GL_COMPRESSED_SIGNED_RED_RGTC1, rgtc1_signed, rgtc},
      {"compressed_rg_rgtc2", GL_COMPRESSED_RG_RGTC2, rgtc2, rgtc},
      {"compressed_signed_rg_rgtc2", GL_COMPRESSED_SIGNED_RG_RGTC2, rgtc2_signed, rgtc},

      {"compressed_rgba_bptc_unorm", GL_COMPRESSED_RGBA_BPTC_UNORM, bptc, has_bptc},
      {"compressed_srgb_alpha_bptc_unorm", GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM, bptc, has_bptc, srgb},
      {"compressed_rgb_bptc_unsigned_float", GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT, bptc_unsigned_float, has_bptc},
      {"compressed_rgb_bptc_signed_float", GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT, bptc_signed_float, has_bptc},

      {"compressed_rgb_pvrtc_4bppv1", GL_COMPRESSED_RGB_PVRTC_4BPPV1_IMG, pvrtc, has_pvrtc},
      {"compressed_rgba_pvrtc_4bppv1", GL_COMPRESSED_RGBA_PVRTC_4BPPV1_IMG, pvrtc_alpha, has_pvrtc},
      {"compressed_rgb_pvrtc_2bppv1", GL_COMPRESSED_RGB_PVRTC_2BPPV1_IMG, pvrtc, has_pvrtc, !srgb, 8},
      {"compressed_rgba_pvrtc_2bppv1", GL_COMPRESSED_RGBA_PVRTC_2BPPV1_IMG, pvrtc_alpha, has_pvrtc, !srgb, 8},
  };
}

/// The enums of each colour space count up through the footprints in this order.
void add_astc_formats(std::vector<CompressedFormat>& table) {
  const Rule ldr = gl("KHR_texture_compression_astc_ldr") | es(3, 2) | es("KHR_texture_compression_astc_ldr") |
                   es("OES_texture_compression_astc");
  constexpr std::array<std::array<int, 2>, 14> footprints{{{4, 4},
                                                           {5, 4},
                                                           {5, 5},
                                                           {6, 5},
                                                           {6, 6},
                                                           {8, 5},
                                                           {8, 6},
                                                           {8, 8},
                                                           {10, 5},
                                                           {10, 6},
                                                           {10, 8},
                                                           {10, 10},
                                                           {12, 10},
                                                           {12, 12}}};
  for (const bool srgb : {false, true}) {
    GLenum internal = srgb ? GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4x4 : GL_COMPRESSED_RGBA_ASTC_4x4;
    for (const auto& [width, height] : footprints) {
      const std::string name = fmt::format("compressed_{}_astc_{}x{}", srgb ? "srgb8_alpha8" : "rgba", width, height);
      table.push_back({name, internal++, astc, ldr, srgb, width, height});
    }
  }
}

/// The enums count up through the entry formats, for 4-bit and then 8-bit indices.
void add_palette_formats(std::vector<CompressedFormat>& table) {
  const Rule palettes = es1() | es("OES_compressed_paletted_texture") | gl("OES_compressed_paletted_texture");
  GLenum internal = GL_PALETTE4_RGB8_OES;
  for (const int bits : {4, 8}) {
    for (const char* entry : {"rgb8", "rgba8", "rgb565", "rgba4", "rgb5_a1"}) {
      const std::string name =
          fmt::format("palette{}_{}", bits, entry == std::string_view("rgb565") ? "r5_g6_b5" : entry);
      table.push_back({name, internal++, palette, palettes, false, 1, 1, bits, entry});
    }
  }
}

}  // namespace

Rule CompressedFormat::partial_blocks() const {
  if (codec == pvrtc || codec == pvrtc_alpha) return {};  // IMG_texture_compression_pvrtc wants powers of two.
  // ANGLE_texture_compression_dxt refuses them for DXT1 too, and is listed beside EXT_texture_compression_dxt1.
  // WebGL's extensions for S3TC, RGTC and BPTC all refuse them at the base level.
  if (codec >= dxt1 && codec <= dxt5) return texture & whole_s3tc() & native();
  return codec >= rgtc1 && codec <= bptc_signed_float ? texture & native() : texture;
}

const std::vector<CompressedFormat>& compressed_formats() {
  static const std::vector<CompressedFormat> table = [] {
    std::vector<CompressedFormat> all = fixed_block_formats();
    add_astc_formats(all);
    add_palette_formats(all);
    return all;
  }();
  return table;
}

}  // namespace glproof::spec
