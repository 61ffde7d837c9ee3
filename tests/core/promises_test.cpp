// Promises that are easy to get wrong, each as its text has it.
#include <gmock/gmock.h>

#include "core/base/glob.hpp"
#include "core/spec/corrections.hpp"
#include "core/spec/format.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::test {
namespace {

enum class Offer { promised, optional, absent };

struct Promise {
  Offer offer;
  const char* check;
  Api api;
  const char* version;
  std::vector<std::string> extensions;
};

spec::Capabilities described(Api api, const char* version, const std::vector<std::string>& extensions) {
  return spec::capabilities_of(api, version, "", extensions);
}

TEST(Promises, FollowTheTexts) {
  using enum Offer;
  using enum Api;
  const std::vector<Promise> promises{
      {optional, "raster/read-bgra", gles, "3.2", {"GL_EXT_read_format_bgra"}},
      {optional, "raster/read-bgra", gles1, "1.1", {"GL_IMG_read_format"}},
      {promised, "format/compressed_rgba_s3tc_dxt5/store", gles, "3.2", {"GL_ANGLE_texture_compression_dxt5"}},
      {absent, "format/compressed_rgba_s3tc_dxt5/npot", gles, "3.2", {"GL_ANGLE_texture_compression_dxt5"}},
      {absent, "format/compressed_rgb_s3tc_dxt1/npot", gles, "3.2", {"GL_EXT_texture_compression_dxt1"}},
      {promised, "format/compressed_rgba_s3tc_dxt5/npot", gles, "3.2", {"GL_EXT_texture_compression_s3tc"}},
      {absent, "format/compressed_rgb_pvrtc_4bppv1/npot", gles, "3.2", {"GL_IMG_texture_compression_pvrtc"}},
      {promised, "format/rg16f/msaa", gles, "3.0", {"GL_EXT_color_buffer_float"}},
      {promised, "format/r11f_g11f_b10f/msaa", gles, "3.2", {}},
      {promised, "format/r8_snorm/msaa", gles, "3.1", {"GL_EXT_render_snorm"}},
      {promised, "format/depth_component32f/msaa", gles, "3.0", {}},
      {optional, "format/rgba16f/msaa", gles, "3.2", {}},
      {optional, "format/r32f/msaa", gles, "3.2", {}},
      {absent, "format/stencil_index1/store", gl_core, "4.6", {"GL_ARB_texture_stencil8"}},
      {absent, "format/stencil_index16/render", gl_core, "4.6", {}},
      {promised, "format/stencil_index8/render", gl_core, "4.3", {"GL_ARB_texture_stencil8"}},
      {optional, "format/bgra8/mipmap", gles, "3.2", {"GL_EXT_texture_format_BGRA8888"}},
      {optional, "format/bgra8/render", gles, "3.2", {"GL_EXT_texture_format_BGRA8888"}},
      {promised, "format/bgra8/store", gles, "2.0", {"GL_APPLE_texture_format_BGRA8888"}},
      {promised, "format/rgb10_a2/mipmap", gles, "2.0", {"GL_EXT_texture_type_2_10_10_10_REV"}},
      {absent, "format/rgba16f/mipmap", gles, "2.0", {"GL_OES_texture_half_float"}},
      {absent, "format/srgb8_alpha8/mipmap", gles, "2.0", {"GL_EXT_sRGB"}},
      {optional, "format/srgb8_alpha8/mipmap", gles, "2.0", {"GL_EXT_sRGB", "GL_NV_generate_mipmap_sRGB"}},
      {promised, "format/srgb8_alpha8/store", gles1, "1.1", {"GL_EXT_sRGB"}},
      {promised, "format/sluminance8/store", gles, "2.0", {"GL_EXT_sRGB", "GL_NV_sRGB_formats"}},
      {optional, "format/srgb8/render", gles, "2.0", {"GL_EXT_sRGB", "GL_NV_sRGB_formats"}},
      {promised, "format/r11f_g11f_b10f/store", gles, "2.0", {"GL_NV_packed_float"}},
      {absent, "format/r11f_g11f_b10f/linear", gles, "2.0", {"GL_NV_packed_float"}},
      {promised, "format/r11f_g11f_b10f/linear", gles, "2.0", {"GL_NV_packed_float", "GL_NV_packed_float_linear"}},
      {absent, "format/r11f_g11f_b10f/render", gles, "2.0", {"GL_NV_packed_float"}},
      {promised, "format/sr8/render", gles, "3.2", {"GL_EXT_texture_sRGB_R8", "GL_QCOM_render_sRGB_R8_RG8"}},
      {promised, "format/srg8/store", gl_core, "4.6", {"GL_EXT_texture_sRGB_RG8"}},
      {promised, "format/rgb9_e5/render", gles, "3.2", {"GL_QCOM_render_shared_exponent"}},
      {optional, "format/rgb9_e5/msaa", gles, "3.2", {"GL_QCOM_render_shared_exponent"}},
      {optional, "format/rgb9_e5/render", gl_core, "3.3", {}},
      {absent, "format/rgb565/store", gl_core, "4.1", {}},
      {promised, "format/rgb565/store", gl_core, "4.2", {}},
      {promised, "format/alpha8/render", gl_compat, "3.0", {}},
      {optional, "format/alpha16/render", gl_compat, "3.0", {}},
      {absent, "fbo/multiple-targets", gles, "2.0", {"GL_NV_draw_buffers"}},
      {optional, "limits/renderbuffer-size", gles, "2.0", {}},
  };
  for (const Promise& promise : promises) {
    const engine::Check& check = *catalog::find(promise.check);
    const spec::Capabilities context = described(promise.api, promise.version, promise.extensions);
    EXPECT_EQ(check.promised.holds(context), promise.offer == promised) << promise.check << ' ' << promise.version;
    EXPECT_EQ(check.is_offered(context), promise.offer != absent) << promise.check << ' ' << promise.version;
  }
}

TEST(Promises, TheOldFormatsOweTheirBitsFromGl44) {
  EXPECT_FALSE(spec::format("rgb12").support.required.holds(described(Api::gl_core, "4.3", {})));
  EXPECT_TRUE(spec::format("rgb12").support.required.holds(described(Api::gl_core, "4.4", {})));
}

TEST(Routes, EsReadsDepthAsItsExtensionsAllow) {
  const auto type = [](const char* format, const std::vector<std::string>& extensions) {
    return spec::read_transfer(spec::format(format), described(Api::gles, "3.0", extensions)).type;
  };
  EXPECT_EQ(type("depth_component24", {"GL_NV_read_depth"}), GL_UNSIGNED_SHORT);
  EXPECT_EQ(type("depth_component24", {"GL_NV_read_depth", "GL_NV_read_depth_stencil"}), GL_UNSIGNED_INT_24_8);
  EXPECT_EQ(type("depth_component16", {"GL_NV_read_depth", "GL_NV_read_depth_stencil"}), GL_UNSIGNED_SHORT);
  EXPECT_EQ(type("depth_component32f", {"GL_NV_read_depth"}), GL_FLOAT);
}

TEST(Routes, UnsizedFormatsHaveTheirExtensionsNames) {
  const auto internal = [](const char* format, const std::vector<std::string>& extensions) {
    return spec::route(spec::format(format), described(Api::gles, "2.0", extensions)).internal;
  };
  EXPECT_EQ(internal("sluminance8", {}), GL_SLUMINANCE_NV);
  EXPECT_EQ(internal("sluminance8_alpha8", {}), GL_SLUMINANCE_ALPHA_NV);
  EXPECT_EQ(internal("bgra8", {"GL_APPLE_texture_format_BGRA8888"}), GL_RGBA);
  EXPECT_EQ(internal("bgra8", {"GL_APPLE_texture_format_BGRA8888", "GL_EXT_texture_format_BGRA8888"}), GL_BGRA_EXT);
}

TEST(Corrections, EachNamesSomeCheck) {
  for (const spec::Correction& correction : spec::corrections()) {
    const auto is_named = [&](const engine::Check& check) { return matches_glob(correction.checks, check.name()); };
    EXPECT_TRUE(std::ranges::any_of(catalog::checks(), is_named)) << correction.checks;
  }
}

}  // namespace
}  // namespace glproof::test
