// Each kind of check can fail, and does so alone.
#include <gmock/gmock.h>

#include <set>

#include "probes/catalog/catalog.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

using report::Status;

struct FaultRow {
  const char *title, *fault, *api;
  Words victims, neighbours;
  Environment (*driver)() = driver::llvmpipe;
};

void PrintTo(const FaultRow& given, std::ostream* stream) { *stream << given.title; }

const std::vector<FaultRow> fault_rows{
    {"StoreNoticesHalfFloatsForSingles",
     "replace:0x8814=0x881A",
     "gl-core",
     {"format/rgba32f/store", "format/rgba32f/render"},
     {"format/rgba16f/store"}},
    {"StoreNoticesTenBitsForSixteen",
     "replace:0x805B=0x8059",
     "gl-core",
     {"format/rgba16/store"},
     {"format/rgb10_a2/store"}},
    {"StoreNoticesNarrowIntegers", "replace:0x8236=0x8234", "gl-core", {"format/r32ui/store"}, {"format/r16ui/store"}},
    {"StoreNoticesShallowDepth",
     "replace:0x81A6=0x81A5",
     "gl-core",
     {"format/depth_component24/store"},
     {"format/depth_component16/store"}},
    {"StoreNoticesMissingSrgbDecoding",
     "replace:0x8C43=0x8058",
     "gles",
     {"format/srgb8_alpha8/store"},
     {"format/rgba8/store"}},
    {"StoreWithoutShaders", "ignore:glTexImage2D", "gles1", {"format/rgba8/store"}, {"format/etc1_rgb8/store"}},
    {"Linear",
     "replace:0x2601=0x2600",
     "gl-core",
     {"format/rgba32f/linear", "format/rgba2/linear", "format/r11f_g11f_b10f/linear", "format/srgb8/linear",
      "format/compressed_rgb_s3tc_dxt1/linear"},
     {"format/rgba32f/store"}},
    {"MipmapsNotGenerated", "ignore:glGenerateMipmap", "gles", {"format/rgba8/mipmap"}, {"format/rgba8/npot"}},
    {"MipmapsNotSampled", "replace:0x2700=0x2600", "gles1", {"format/rgba8/mipmap"}, {"format/rgba8/store"}},
    {"Repeat",
     "replace:0x2901=0x812F",
     "gles",
     {"format/rgba8/npot", "format/compressed_rgb8_etc2/npot"},
     {"format/rgba8/store"}},
    {"Render",
     "ignore:glUniform4uiv",
     "gles",
     {"format/rgba8ui/render"},
     {"format/rgba8ui/store", "format/rgba8i/render"}},
    {"Blend",
     "replace:0x0BE2=0x0BD0",
     "gl-core",
     {"format/rgba16f/blend", "format/rgba2/blend", "raster/window-surface"},
     {"format/rgba16f/render"}},
    {"Resolve",
     "ignore:glBlitFramebuffer",
     "gl-core",
     {"format/rgba8/msaa", "format/r32i/msaa", "format/depth24_stencil8/msaa", "fbo/srgb-resolve"},
     {"format/rgba8/render"}},
    {"Readback",
     "wrong-pixels:0x1406",
     "gles",
     {"format/rgba32f/readback"},
     {"format/rgba32f/render", "format/rgba8/readback"}},
    {"Etc",
     "wrong-blocks:0x9278",
     "gles",
     {"format/compressed_rgba8_etc2_eac/store"},
     {"format/compressed_rgb8_etc2/store"}},
    {"S3tc",
     "wrong-blocks:0x83F3",
     "gles",
     {"format/compressed_rgba_s3tc_dxt5/store"},
     {"format/compressed_red_rgtc1/store"}},
    {"Bptc",
     "wrong-blocks:0x8E8F",
     "gles",
     {"format/compressed_rgb_bptc_unsigned_float/store"},
     {"format/compressed_rgba_bptc_unorm/store"}},
    {"Astc",
     "wrong-blocks:0x93B2",
     "gles",
     {"format/compressed_rgba_astc_5x5/store"},
     {"format/compressed_rgba_astc_6x5/store"}},
    {"Palette", "wrong-blocks:0x8B90", "gles1", {"format/palette4_rgb8/store"}, {"format/palette8_rgb8/store"}},
    {"PvrtcListedButAbsent",
     "hide:GL_KHR_no_error=GL_IMG_texture_compression_pvrtc",
     "gles",
     {"format/compressed_rgb_pvrtc_4bppv1/store"},
     {"format/etc1_rgb8/store"}},
    {"GlslVersion", "shader:#version 330=#version 150", "gl-core", {"glsl/330"}, {"glsl/400"}},
    {"LegacyBuiltin",
     "shader:texture2D(green=0.5 * texture2D(green",
     "gl-compat",
     {"glsl/texture2d/120"},
     {"glsl/frag-color/120"}},
    {"ShaderPrecision", "precision:0x8DF1=23", "gles", {"glsl/precision/mediump"}, {"glsl/precision/highp"}},
    {"SamplerPrecision",
     "replace:0x8814=0x881A",
     "gles",
     {"glsl/sampler-precision/highp"},
     {"glsl/sampler-precision/default"}},
    {"ExtEntryPoints",
     "ignore:glFramebufferTexture2DEXT",
     "gl-compat",
     {"fbo/ext-entry-points"},
     {"fbo/core-entry-points"}},
    {"OesEntryPoints",
     "ignore:glFramebufferTexture2DOES",
     "gles1",
     {"fbo/oes-entry-points"},
     {"raster/window-surface"}},
    {"DepthTest",
     "replace:0x0B71=0x0BD0",
     "gles",
     {"fbo/depth", "fbo/core-entry-points", "format/depth_component16/render"},
     {"fbo/stencil"}},
    {"StencilTest",
     "replace:0x0B90=0x0BD0",
     "gles",
     {"fbo/stencil", "fbo/depth-stencil/packed", "format/depth24_stencil8/render"},
     {"fbo/depth"}},
    {"StatusOfAnEmptyTexture",
     "replace:0x8CD6=0x8CD5",
     "gles",
     {"fbo/status/incomplete-attachment"},
     {"fbo/status/missing-attachment"}},
    {"StatusOfUnequalSizes",
     "replace:0x8CD9=0x8CD5",
     "gles",
     {"fbo/status/dimensions"},
     {"fbo/status/missing-attachment"},
     driver::gl21},
    {"StatusOfUnequalFormats",
     "replace:0x8CDA=0x8CD6",
     "gl-compat",
     {"fbo/status/formats"},
     {"fbo/status/dimensions"},
     driver::gl21},
    {"StatusOfAnEmptyDrawBuffer",
     "replace:0x8CD5=0x8CDB",
     "gl-core",
     {"fbo/status/draw-buffer"},
     {"format/rgba8/store"}},
    {"StatusOfAnEmptyReadBuffer",
     "replace:0x8CD5=0x8CDC",
     "gl-core",
     {"fbo/status/read-buffer"},
     {"format/rgba8/store"}},
    {"StatusOfUnequalSamples",
     "replace:0x8D56=0x8CD5",
     "gles",
     {"fbo/status/multisample"},
     {"fbo/status/layer-targets"}},
    {"StatusOfUnequalLayers",
     "replace:0x8DA8=0x8CD5",
     "gles",
     {"fbo/status/layer-targets"},
     {"fbo/status/multisample"}},
    {"StatusOfSeparateBuffers", "replace:0x8CDD=0x8CD6", "gles", {"fbo/status/unsupported"}, {"fbo/status/dimensions"}},
    {"StatusWithoutASurface", "replace:0x8219=0x8CD5", "gles", {"fbo/status/undefined"}, {"fbo/status/dimensions"}},
    {"DepthBesideStencil",
     "replace:0x8CDD=0x8CD5",
     "gles",
     {"fbo/depth-stencil/separate"},
     {"fbo/depth-stencil/packed"}},
    {"LegacyOutput",
     "shader:fragment gl_FragColor=fragment gl_FragColor.bgra.grba",
     "gl-compat",
     {"glsl/frag-color/330-compatibility"},
     {"glsl/texture2d/330-compatibility"}},
    {"LegacyInput",
     "shader:gl_TexCoord[0];=gl_TexCoord[0].grba;",
     "gl-compat",
     {"glsl/tex-coord/120"},
     {"glsl/frag-color/120"}},
    {"HighPrecision",
     "shader:PRECISION highp=PRECISION mediump",
     "gles",
     {"glsl/precision/highp"},
     {"glsl/precision/mediump"}},
    {"DefaultSamplerPrecision",
     "shader:VALUE(TEXTURE(=VALUE(1e-5 * TEXTURE(",
     "gles",
     {"glsl/sampler-precision/default"},
     {"glsl/precision/highp"}},
    {"StatusOfAnEmptyFbo",
     "replace:0x8CD7=0x8CD5",
     "gles",
     {"fbo/status/missing-attachment"},
     {"fbo/status/incomplete-attachment"}},
    {"MultipleTargets", "ignore:glDrawBuffers", "gles", {"fbo/multiple-targets"}, {"fbo/depth"}},
    {"TextureBarrier",
     "shader:TEXTURE(itself, uv)=vec4(0.0)",
     "gl-core",
     {"fbo/texture-barrier"},
     {"fbo/multiple-targets"}},
    {"SrgbEncoding",
     "replace:0x8DB9=0x0BD0",
     "gl-core",
     {"fbo/srgb-clear", "format/srgb8_alpha8/render"},
     {"format/srgb8_alpha8/store"}},
    {"PackAlignment", "ignore:glPixelStorei", "gl-core", {"raster/pack-alignment"}, {"raster/read-bgra"}},
    {"Bgra", "replace:0x80E1=0x1908", "gles", {"raster/read-bgra"}, {"raster/pack-alignment"}},
    {"CopyToTexture", "ignore:glCopyTexSubImage2D", "gles1", {"raster/copy-to-texture"}, {"raster/window-surface"}},
    {"PointSize",
     "shader:uniform float point_size;=uniform float point_size;\n#define point_size min(point_size, 63.0)",
     "gles",
     {"raster/point-size"},
     {"raster/read-bgra"}},
    {"PointSizeWithoutShaders", "ignore:glPointSize", "gles1", {"raster/point-size"}, {"raster/point-centers"}},
    {"PointCenters",
     "shader:uniform float point_size;=uniform float point_size;\n#define position (position * vec4(0.9, 1, 1, 1))",
     "gles",
     {"raster/point-centers"},
     {"raster/point-size"}},
    {"SmallestStep", "shader:- step_size=+ step_size", "gles", {"raster/smallest-step/rgba8"}, {"raster/point-size"}},
    {"TextureLimit", "limit:0x0D33=32768", "gles", {"limits/texture-size"}, {"limits/renderbuffer-size"}},
    {"RenderbufferLimit", "limit:0x84E8=32768", "gles", {"limits/renderbuffer-size"}, {"limits/texture-size"}},
    {"Timer", "timer:0.1", "gl-core", {"timer/elapsed", "timer/timestamp"}, {"fbo/depth"}, driver::softpipe},
    {"LifeRule", "shader:3.5=4.5", "gles", {"scene/life"}, {"scene/lens"}},
    {"LifeTrails", "shader:0.49 *=0.45 *", "gles", {"scene/life"}, {"scene/lens"}},
    {"SphereDepth", "replace:0xB71=0xB90", "gl-core", {"scene/sphere"}, {"scene/lens"}},
    {"SphereUsesExtFunctions", "ignore:glFramebufferRenderbufferEXT", "gl-compat", {"scene/sphere"}, {"scene/life"}},
    {"TextureLinear", "replace:0x2601=0x2600", "gles1", {"scene/texture"}, {"scene/primitives"}},
    {"TextureMirror", "replace:0x8370=0x2901", "gl-core", {"scene/texture"}, {"scene/laser"}},
    {"TextureTrilinear", "replace:0x2703=0x2601", "gles", {"scene/texture"}, {"scene/laser"}},
    {"TextureNearestMipmap", "replace:0x2700=0x2600", "gles1", {"scene/texture"}, {"scene/primitives"}},
    {"PrimitivePoints", "ignore:glPointSize", "gles1", {"scene/primitives"}, {"scene/texture"}},
    {"PointSizeInScenes", "replace:0x8642=0xB90", "gl-core", {"scene/primitives", "scene/starfield"}, {"scene/lens"}},
    {"NoiseRepeats", "replace:0x2901=0x812F", "gles", {"scene/laser", "scene/starfield"}, {"scene/lens"}},
    {"SpritesUpsideDown", "shader:vec2(2.0, -2.0)=vec2(2.0)", "gles", {"scene/starfield"}, {"scene/laser"}},
    {"LensPower", "shader:mix(0.4,=mix(0.41,", "gles", {"scene/lens"}, {"scene/swirl"}},
    {"SwirlReach", "shader:-14.0=-14.2", "gles", {"scene/swirl"}, {"scene/lens"}},
    {"GravityMass", "shader:0.02 +=0.0202 +", "gles", {"scene/gravity"}, {"scene/swirl"}},
    {"WaveRefraction", "shader:1.33=1.35", "gles", {"scene/wave"}, {"scene/gravity"}},
};

class Fault : public testing::TestWithParam<FaultRow> {};

TEST_P(Fault, BreaksItsChecksAndNoOthers) {
  const FaultRow& given = GetParam();
  Words arguments{"probe", "--api", given.api};
  for (const Words& names : {given.victims, given.neighbours}) {
    for (const std::string& name : names) arguments.insert(arguments.end(), {"--filter", name});
  }
  const auto sound = report_of(arguments, given.driver()).contexts.at(0).checks;
  const auto faulty = report_of(arguments, with_fault(given.fault, given.driver())).contexts.at(0).checks;
  for (const std::string& name : given.victims) {
    EXPECT_FALSE(is_fault(sound.at(name).status)) << name << ": " << sound.at(name).detail;
    EXPECT_EQ(name_of(faulty.at(name).status), "broken") << name;
    EXPECT_THAT(faulty.at(name).detail,
                testing::HasSubstr("expected " + faulty.at(name).expected + ", observed " + faulty.at(name).observed));
  }
  for (const std::string& name : given.neighbours)
    EXPECT_EQ(name_of(faulty.at(name).status), "pass") << name << ": " << faulty.at(name).detail;
}

INSTANTIATE_TEST_SUITE_P(Each, Fault, testing::ValuesIn(fault_rows));

/// Checks are of one kind if they are in one probe, and differ at most in the row of a table that one experiment reads.
std::string kind_of(const engine::Probe& probe, const engine::Id& id) {
  const std::set<std::string_view> rows{"format", "version", "function", "construct", "type", "stage"};
  std::string kind = std::string(probe.name) + ": " + id.family();
  for (const auto& [axis, value] : id.axes()) kind += '/' + (rows.contains(axis) ? "*" : value);
  return kind;
}

TEST(Faults, EveryKindOfCheckHasOne) {
  std::set<std::string> victims, kinds, proven;
  for (const FaultRow& row : fault_rows) victims.insert(row.victims.begin(), row.victims.end());
  for (const engine::Probe* probe : catalog::probes()) {
    if (probe->name == "lang" || probe->name == "builtin") continue;  // tests/cases has their tables.
    if (probe->name == "textures") continue;                          // textures_test.cpp has its table.
    if (std::set<std::string_view>{"fragment", "buffer", "draw", "compute"}.contains(probe->name))
      continue;  // pipeline_test.cpp
    for (const engine::Check& check : probe->checks) {
      if (check.known_fault) continue;  // Each family's own test shows that all of its known faults can fail.
      kinds.insert(kind_of(*probe, check.id));
      if (victims.contains(check.name())) proven.insert(kind_of(*probe, check.id));
    }
  }
  for (const std::string& kind : kinds) EXPECT_TRUE(proven.contains(kind)) << "no row of fault_rows breaks " << kind;
}

TEST(Evidence, AHiddenExtensionIsUnsupportedThoughItWorks) {
  const auto report = report_of({"probe", "--api", "gles", "--filter", "format/rgba32f/linear"},
                                with_fault("hide:GL_OES_texture_float_linear"));
  const report::Check& check = report.contexts.at(0).checks.at("format/rgba32f/linear");
  EXPECT_EQ(check.status, Status::unsupported);
  EXPECT_EQ(check.detail, "needs GL_OES_texture_float_linear; works anyway");
}

TEST(Evidence, AnIncompleteFboIsBrokenOnlyForARequiredFormat) {
  const auto report = report_of({"probe", "--api", "gl-core", "--filter", "format/rgb*16f/render"},
                                with_fault("replace:0x8CD5=0x8CDD"));
  const auto& checks = report.contexts.at(0).checks;
  EXPECT_EQ(checks.at("format/rgba16f/render").status, Status::broken);
  EXPECT_EQ(checks.at("format/rgb16f/render").status, Status::unsupported);
  EXPECT_THAT(checks.at("format/rgb16f/render").detail, testing::StartsWith("GL_FRAMEBUFFER_UNSUPPORTED: "));
}

TEST(Evidence, TheSummaryHasTheDriversMessagesAndTheCommandToRepeat) {
  const Outcome outcome =
      glproof({"probe", "--api", "gles", "--filter", "format/rgba8/store", "--egl-library", faulty_driver()},
              with_fault("replace:0x8058=0x1234"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("driver: GL_INVALID_[A-Z]+ in glTexImage2D"));
  EXPECT_THAT(outcome.out,
              testing::HasSubstr("repeat: glproof probe --api gles --filter format/rgba8/store --egl-library "));
}

TEST(Explain, SaysWhatPromisesACheckAndSuggestsAName) {
  EXPECT_THAT(glproof({"explain", "format/rgba32f/blend"}).out,
              testing::HasSubstr("OpenGL ES 3.2 with GL_EXT_float_blend"));
  const Outcome misspelt = glproof({"explain", "format/rgba32/blnd"});
  EXPECT_EQ(misspelt.status, 2);
  EXPECT_THAT(misspelt.err, testing::HasSubstr("the nearest is format/rgba"));
}

}  // namespace
}  // namespace glproof::test
