#include <gmock/gmock.h>

#include <set>

#include "core/spec/format.hpp"
#include "host/native/system/files.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::test {
namespace {

using engine::Claim;
using spec::Capabilities;

Capabilities context_with(Api api, const char* version, const std::vector<std::string>& extensions = {}) {
  return spec::capabilities_of(api, version, "", extensions);
}

Claim claim_of(const char* check, const Capabilities& capabilities) {
  return engine::claim(*catalog::find(check), capabilities);
}

TEST(Spec, VersionsAreFoundInRealStrings) {
  EXPECT_EQ(spec::parse_version("4.6.0 NVIDIA 580.65"), (spec::Version{4, 6}));
  EXPECT_EQ(spec::parse_version("OpenGL ES-CM 1.1 Mesa 22.3.6"), (spec::Version{1, 1}));
  EXPECT_EQ(spec::parse_version("not supported."), spec::Version{});
  EXPECT_EQ(spec::capabilities_of(Api::gles, "OpenGL ES 2.0", "OpenGL ES GLSL ES 1.0.16", {}).glsl, 100);
}

TEST(Spec, EachExtensionIsInTheKhronosRegistry) {
  const std::string registry = read_file("/usr/share/khronos-api/gl.xml");
  // Devices list these, but Debian 12's gl.xml does not.
  const std::set<std::string> unregistered{"GL_QCOM_render_sRGB_R8_RG8", "GL_NV_texture_compression_s3tc",
                                           "GL_NV_packed_float",         "GL_NV_packed_float_linear",
                                           "GL_NV_timer_query",          "GL_EXT_frag_depth",
                                           "GL_NV_pack_subimage"};
  EXPECT_THAT(catalog::extensions(), testing::Contains("GL_EXT_float_blend"));
  for (const std::string& name : catalog::extensions()) {
    if (unregistered.contains(name) || !name.starts_with("GL_")) continue;  // WebGL has a registry of its own.
    EXPECT_NE(registry.find("<extension name=\"" + name + '"'), std::string::npos) << name;
  }
}

TEST(Spec, NamesAreUnique) {
  std::set<std::string> names;
  for (const engine::Check& feature : catalog::checks())
    EXPECT_TRUE(names.insert(feature.name()).second) << feature.name();
}

TEST(Spec, Es3RequiresExactlyItsColorRenderableFormats) {
  std::set<std::string> targets;
  for (const spec::Format& format : spec::formats()) {
    if (format.is_color() && format.support.target.holds(context_with(Api::gles, "3.0"))) targets.insert(format.name);
  }
  std::set<std::string> table{"r8",      "rg8",   "rgb8",     "rgb565",     "rgba4",
                              "rgb5_a1", "rgba8", "rgb10_a2", "rgb10_a2ui", "srgb8_alpha8"};
  for (const std::string channels : {"r", "rg", "rgba"}) {
    for (const char* type : {"8i", "8ui", "16i", "16ui", "32i", "32ui"}) table.insert(channels + type);
  }
  EXPECT_EQ(targets, table);
}

TEST(Spec, FloatsOnEsNeedTheirExtensions) {
  const Capabilities bare = context_with(Api::gles, "3.0"), latest = context_with(Api::gles, "3.2");
  EXPECT_EQ(claim_of("format/rgba16f/linear", bare), Claim::claimed);
  EXPECT_EQ(claim_of("format/rgba16f/render", bare), Claim::unsupported);
  EXPECT_EQ(claim_of("format/rgba16f/render", context_with(Api::gles, "3.0", {"GL_EXT_color_buffer_half_float"})),
            Claim::unknown);
  EXPECT_EQ(claim_of("format/rgba16f/blend", latest), Claim::claimed);
  EXPECT_EQ(catalog::find("format/rgba32f/blend")->why_unsupported(latest), "needs GL_EXT_float_blend");
  EXPECT_EQ(catalog::find("format/rgba32f/linear")->why_unsupported(latest), "needs GL_OES_texture_float_linear");
}

TEST(Spec, IntegersNeverBlendAndOptionalTargetsAreUnknown) {
  const Capabilities desktop = context_with(Api::gl_core, "4.6");
  EXPECT_EQ(claim_of("format/rgba8ui/blend", desktop), Claim::unsupported);
  EXPECT_EQ(claim_of("format/rgb32f/render", desktop), Claim::unknown);
  EXPECT_EQ(claim_of("format/luminance8/store", desktop), Claim::unsupported);
}

TEST(Spec, WithoutAnExtensionListOnlyTheVersionSpeaks) {
  const Capabilities unlisted = spec::capabilities_of(Api::gles, "OpenGL ES 3.0", "", std::nullopt);
  EXPECT_EQ(claim_of("format/rgba8/render", unlisted), Claim::claimed);
  EXPECT_EQ(claim_of("format/rgba32f/linear", unlisted), Claim::unknown);
  EXPECT_EQ(claim_of("glsl/330", unlisted), Claim::unsupported);
}

TEST(Spec, MoreExtensionsOrALaterVersionNeverTakeAPromiseAway) {
  for (const Api api : all_apis) {
    const Capabilities less = context_with(api, "2.0"), more = context_with(api, "4.6", catalog::extensions());
    for (const engine::Check& feature : catalog::checks()) {
      EXPECT_LE(feature.promised.holds(less), feature.promised.holds(more)) << feature.name();
    }
  }
}

}  // namespace
}  // namespace glproof::test
