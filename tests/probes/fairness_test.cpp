// What the specifications leave to a driver passes, and the nearest thing that they forbid does not.
#include <gmock/gmock.h>

#include "support/support.hpp"

namespace glproof::test {
namespace {

using testing::HasSubstr;
using Results = decltype(report::Context::checks);

Results probe(const char* api, const Words& names, const Environment& environment) {
  Words arguments{"probe", "--api", api};
  for (const std::string& name : names) arguments.insert(arguments.end(), {"--filter", name});
  return report_of(arguments, environment).contexts.at(0).checks;
}

/// Expects one status of all the checks, and returns them.
Results expect_all(std::string_view status, const char* api, const Words& names, const Environment& environment) {
  Results results = probe(api, names, environment);
  EXPECT_GE(results.size(), names.size());
  for (const auto& [name, result] : results) EXPECT_EQ(name_of(result.status), status) << name << ": " << result.detail;
  return results;
}

Environment gl33() {
  Environment environment = driver::llvmpipe();
  environment["MESA_GL_VERSION_OVERRIDE"] = "3.3";
  return environment;
}

TEST(Filtering, FourBitsPassAndAreRecorded) {
  const Words plain{"format/rgba8/linear", "format/rgba32f/linear", "format/rgba16/linear"};
  for (const auto& [name, result] : expect_all("pass", "gles", plain, with_fault("coarse-filter:4")))
    EXPECT_EQ(result.value, 4) << name;
  EXPECT_EQ(probe("gles", plain, with_fault("coarse-filter:6")).at("format/rgba32f/linear").value, 6);
  EXPECT_EQ(probe("gles", plain, driver::llvmpipe()).at("format/rgba32f/linear").value, 8);
  expect_all("broken", "gles", plain, with_fault("coarse-filter:3"));
}

TEST(Filtering, FourBitsPassInCompressedFormatsAndScenes) {
  const Words names{"format/compressed_rgb8_etc2/linear", "format/compressed_srgb8_etc2/linear", "scene/texture",
                    "scene/lens", "scene/laser"};
  expect_all("pass", "gles", names, with_fault("coarse-filter:4"));
  expect_all("broken", "gles", names, with_fault("coarse-filter:1"));
}

TEST(Filtering, FourBitsPassInBenchmarks) {
  const Words arguments{"bench",
                        "--api",
                        "gles",
                        "--filter",
                        "sample/classic/rgba8/*linear/64x64",
                        "--filter",
                        "blur/classic/rgba8/linear/40x40"};
  for (const auto& [fault, status] : {std::pair{"coarse-filter:4", "pass"}, {"coarse-filter:0", "broken"}}) {
    const auto results = report_of(arguments, with_fault(fault)).contexts.at(0).benchmarks;
    EXPECT_EQ(results.size(), 3);
    for (const auto& [name, result] : results)
      EXPECT_EQ(name_of(result.status), status) << name << ": " << result.detail;
  }
}

TEST(Multisampling, AResolveNeedNotAverage) {
  const Words names{"format/rgba32f/msaa", "format/rgba8/msaa", "fbo/srgb-resolve"};
  for (const auto& [name, result] : expect_all("pass", "gl-core", names, with_fault("one-sample-resolve")))
    EXPECT_THAT(result.detail, HasSubstr("takes one sample")) << name;
  const Results sound = expect_all("pass", "gl-core", names, driver::llvmpipe());
  EXPECT_EQ(sound.at("format/rgba8/msaa").detail, "4 samples");
  EXPECT_THAT(sound.at("fbo/srgb-resolve").detail, HasSubstr("averages"));
  expect_all("broken", "gl-core", {"format/rgba32f/msaa", "format/rgba8/msaa"}, with_fault("ignore-samples"));
}

TEST(Multisampling, OnlyConformantCountsAreTried) {
  const Words name{"format/rgba8/msaa"};
  EXPECT_EQ(expect_all("pass", "gl-core", name, with_fault("extra-samples:nonconformant")).at(name[0]).value, 4);
  expect_all("broken", "gl-core", name, with_fault("extra-samples:conformant"));
}

TEST(Multisampling, RequiredFormatsMustReachTheLimit) {
  const Environment claims_eight = with_fault("limit:0x8D57=8");
  expect_all("broken", "gles",
             {"format/rgba8/msaa", "format/rg16f/msaa", "format/r11f_g11f_b10f/msaa", "format/r16/msaa"}, claims_eight);
  expect_all("pass", "gles", {"format/rgba16f/msaa", "format/r32f/msaa", "format/r8ui/msaa"}, claims_eight);
  expect_all("broken", "gl-core", {"format/rgba16f/msaa"}, claims_eight);
  expect_all("pass", "gl-core", {"format/rgb8/msaa"}, claims_eight);
  expect_all("broken", "gles", {"format/r8ui/msaa"}, with_fault("limit:0x9110=8"));
}

TEST(Reading, EsOwesBgraOnlyAsItsPreferredPair) {
  const Words name{"raster/read-bgra"};
  expect_all("unsupported", "gles", name, with_fault("replace:0x80E1=0x1234"));
  expect_all("broken", "gl-core", name, with_fault("replace:0x80E1=0x1234"));
  for (const char* fault : {"prefer-bgra:0x1401=0x1401", "prefer-bgra:0x8365=0x8365", "prefer-bgra:0x8366=0x8366"})
    expect_all("pass", "gles", name, with_fault(fault));
  expect_all("broken", "gles", name, with_fault("prefer-bgra:0x1401=0x8365"));
}

TEST(Reading, EsDepthIsNotReadAsUnsignedInt) {
  const Words name{"format/depth_component24/readback"};
  expect_all("pass", "gles", name, with_fault("replace:0x1405=0x1234"));
  expect_all("pass", "gles", name, with_fault("hide:GL_NV_read_depth_stencil"));
  expect_all("broken", "gles", name, with_fault("replace:0x81A6=0x81A5"));
}

TEST(Extremes, OneMustBeWrittenAndReadExactly) {
  // On llvmpipe, `color` is a macro for a varying.
  const auto painting_at_most = [](const std::string& most) {
    return with_fault("shader:of the type OUTPUT.=\n#undef color\n#define color min(relayed_color, " + most + ")");
  };
  expect_all("broken", "gles", {"format/r8/render", "format/rg8/render", "format/rgb8/render", "format/rgba8/render"},
             painting_at_most("254.0 / 255.0"));
  expect_all("broken", "gles", {"format/rgb565/render"}, painting_at_most("vec4(30.0 / 31.0, 1, 1, 1)"));
  expect_all("broken", "gles", {"format/srgb8_alpha8/render"}, painting_at_most("vec4(0.9911, 1, 1, 1)"));
  expect_all("pass", "gles", {"format/rgba8/render"}, painting_at_most("1.0"));
  expect_all("broken", "gles", {"format/rgba8/readback"}, with_fault("read-254"));
}

TEST(Clearing, SrgbNeedNotBeEncodedBeforeGl42) {
  const Words name{"fbo/srgb-clear"};
  const char* never_encodes = "replace:0x8DB9=0x0BD0";
  EXPECT_EQ(expect_all("pass", "gl-core", name, with_fault(never_encodes, gl33())).at(name[0]).value, 128);
  EXPECT_EQ(expect_all("pass", "gl-core", name, gl33()).at(name[0]).value, 188);
  expect_all("broken", "gl-core", name, with_fault(never_encodes));
  expect_all("broken", "gl-core", name, with_fault("ignore:glClear", gl33()));
}

TEST(Mipmaps, AFormatFromAnExtensionMayBeRefusedButNotGotWrong) {
  expect_all("unsupported", "gles", {"format/bgra8/mipmap"}, with_fault("refuse:glGenerateMipmap"));
  expect_all("broken", "gles", {"format/rgba8/mipmap"}, with_fault("refuse:glGenerateMipmap"));
  expect_all("broken", "gles", {"format/bgra8/mipmap"}, with_fault("ignore:glGenerateMipmap"));
}

TEST(Framebuffers, OnlyOldDriversMayCallRequiredFormatsUnsupported) {
  const char* refuses_all = "replace:0x8CD5=0x8CDD";
  const Words names{"fbo/status/dimensions", "fbo/status/formats", "fbo/status/draw-buffer"};
  for (const auto& [name, result] : expect_all("broken", "gl-core", names, with_fault(refuses_all)))
    EXPECT_EQ(result.observed, "GL_FRAMEBUFFER_UNSUPPORTED") << name;
  expect_all("broken", "gl-core", {"limits/renderbuffer-size"}, with_fault(refuses_all));
  expect_all("unsupported", "gl-compat", {"limits/renderbuffer-size"}, with_fault(refuses_all, driver::gl21()));
}

TEST(Framebuffers, Es3MustRefuseSeparateDepthAndStencil) {
  const Words name{"fbo/status/unsupported"};
  expect_all("broken", "gles", name, with_fault("replace:0x8CDD=0x8CD5"));
  expect_all("pass", "gl-core", name, with_fault("replace:0x8CDD=0x8CD5"));
}

TEST(Es2, ExtensionsHaveRoutes) {
  const Results results = expect_all(
      "pass", "gles",
      {"format/rgba16f/mipmap", "format/rgb10_a2/mipmap", "format/rgb10/store", "format/r11f_g11f_b10f/store",
       "format/r11f_g11f_b10f/linear", "format/r11f_g11f_b10f/render", "format/rgb9_e5/store", "fbo/multiple-targets"},
      with_fault("es2:GL_OES_rgb8_rgba8 GL_OES_texture_half_float GL_OES_texture_half_float_linear "
                 "GL_EXT_color_buffer_half_float GL_EXT_texture_type_2_10_10_10_REV GL_NV_packed_float "
                 "GL_APPLE_texture_packed_float GL_NV_draw_buffers GL_NV_fbo_color_attachments"));
  EXPECT_THAT(results.at("format/r11f_g11f_b10f/store").tex_image, testing::StartsWith("GL_RGB, GL_RGB, "));
}

// The verdict rests on a clock, so this only asks that the timers were read.
TEST(Es2, TegrasTimersAreRead) {
  const Results results =
      probe("gles", {"timer/*"}, with_fault("es2:GL_ARM_rgba8 GL_NV_timer_query GL_EXT_occlusion_query_boolean"));
  EXPECT_EQ(results.size(), 2);
  for (const auto& [name, result] : results)
    EXPECT_TRUE(result.value || result.observed.ends_with(" times")) << name << ": " << result.detail;
}

}  // namespace
}  // namespace glproof::test
