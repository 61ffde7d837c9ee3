// The checks of the probe `textures` can fail, and do so alone. Their workarounds work.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/base/glob.hpp"
#include "engine/check/gpu.hpp"
#include "engine/check/judge.hpp"
#include "host/native/backend/backend.hpp"
#include "host/native/session/native_host.hpp"
#include "probes/probes.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

/// Victims and neighbours are globs.
struct TextureFaultRow {
  const char *title, *fault;
  Words victims, neighbours;
  const char* api = "gl-core";
  Environment (*driver)() = driver::llvmpipe;
};

void PrintTo(const TextureFaultRow& given, std::ostream* stream) { *stream << given.title; }

const std::vector<TextureFaultRow> texture_fault_rows{
    {"SwappedFaces",
     "swap-faces",
     {"texture/cube/upload", "texture/cube/any-order", "texture/cube/redefine", "texture/cube/seamless",
      "texture/cube/lookups"},
     {"texture/2d/upload", "texture/cube/storage", "texture/cube-array/upload"}},
    {"SwappedFacesInEs1", "swap-faces", {"texture/cube/upload"}, {"texture/2d/upload"}, "gles1"},
    {"SwappedFacesInEs2", "swap-faces", {"texture/cube/upload"}, {"texture/2d/upload"}, "gles", driver::gl21},
    {"SwappedFacesWithoutShaders",
     "swap-faces",
     {"texture/cube/upload"},
     {"texture/3d/upload"},
     "gl-compat",
     driver::gl14},
    {"PartsOfLayers",
     "ignore:glTexSubImage3D",
     {"texture/3d/update", "texture/*-array/storage"},
     {"texture/3d/upload", "texture/cube/update"}},
    {"CompressedParts",
     "ignore:glCompressedTexSubImage3D",
     {"texture/2d-array/compressed", "fault/compressed-3d-storage"},
     {"texture/cube/compressed"},
     "gles"},
    {"BindingByName", "ignore:glBindTextureUnit", {"texture/*/direct-state"}, {"texture/2d/storage"}},
    {"BaseLevel", "ignore-setting:0x813C", {"texture/*/level-range", "texture/*/lookups"}, {"texture/*/upload"}},
    {"MaximumLevel", "ignore-setting:0x813D", {"texture/*/level-range"}, {"texture/2d/upload"}, "gles"},
    {"Generation", "ignore:glGenerateMipmap", {"texture/*/generate"}, {"texture/2d/upload"}},
    {"FirstLayerOnly",
     "attach-first-layer",
     {"texture/3d/render", "texture/*-array/render", "copy/2d-array/blit", "texture/2d-array/depth",
      "texture/2d-multisample-array/samples"},
     {"texture/cube/render", "texture/3d/layered"}},
    {"GeometryLayer", "shader:gl_Layer=int unused", {"texture/*/layered"}, {"texture/3d/render"}},
    {"WrapOfSlices", "ignore-setting:0x8072", {"texture/3d/linear"}, {"texture/3d/upload"}},
    {"LayerRounding",
     "shader:coordinate.xyz)=floor(coordinate.xyz))",
     {"texture/2d-array/layer-choice"},
     {"texture/2d/upload"}},
    {"BorderColor", "ignore:glTexParameterfv", {"texture/2d/border"}, {"texture/2d/upload"}},
    {"Swizzle", "ignore-setting:0x8E44", {"texture/2d/swizzle"}, {"texture/2d/upload"}},
    {"SamplerObject",
     "ignore:glBindSampler",
     {"texture/2d/sampler-object", "fault/sampler-object-mips"},
     {"texture/2d/upload"}},
    {"Units", "ignore:glActiveTexture", {"texture/2d/units"}, {"texture/2d/upload"}},
    {"View", "ignore:glTextureView", {"texture/2d-array/view"}, {"texture/2d-array/storage"}},
    {"SampleMask", "ignore:glSampleMaski", {"texture/*/samples"}, {"texture/*/resolve"}},
    {"ClearedTextures", "ignore:glClearTexSubImage", {"texture/*/clear"}, {"clear/rgba8/*"}},

    {"UnpackRowLength",
     "ignore-setting:0xCF2",
     {"transfer/unpack/row-length/*", "fault/row-length-one-channel"},
     {"transfer/unpack/alignment/*", "transfer/pack/row-length/*"},
     "gles"},
    {"UnpackRowLengthWithoutShaders",
     "ignore-setting:0xCF2",
     {"transfer/unpack/row-length/client"},
     {"transfer/unpack/alignment/client"},
     "gl-compat",
     driver::gl14},
    {"UnpackAlignment", "ignore-setting:0xCF5", {"transfer/unpack/alignment/*"}, {"transfer/pack/alignment/*"}},
    {"UnpackSkippedPixels", "ignore-setting:0xCF4", {"transfer/unpack/skip/*"}, {"transfer/unpack/row-length/*"}},
    {"UnpackImageHeight",
     "ignore-setting:0x806E",
     {"transfer/unpack/images/*", "fault/unpack-image-height"},
     {"transfer/unpack/skip/*"}},
    {"UnpackSwap", "ignore-setting:0xCF0", {"transfer/unpack/swap-bytes/*"}, {"transfer/pack/swap-bytes/*"}},
    {"Conversion", "ignore:glTexSubImage2D", {"transfer/unpack/conversion/*"}, {"transfer/pack/skip/*"}},
    {"PackAlignment",
     "ignore-setting:0xD05",
     {"transfer/pack/alignment/*", "transfer/get-image/alignment/*"},
     {"texture/2d/upload"}},
    {"PackRowLength",
     "ignore-setting:0xD02",
     {"transfer/pack/row-length/*", "transfer/get-image/row-length/*"},
     {"transfer/pack/alignment/*"}},
    {"PackSkippedRows",
     "ignore-setting:0xD03",
     {"transfer/pack/skip/*", "transfer/get-image/skip/*", "fault/pack-skip-ignored"},
     {"transfer/pack/row-length/*"}},
    {"PackSkippedImages", "ignore-setting:0x806B", {"transfer/get-image/images/*"}, {"transfer/get-image/skip/*"}},
    {"PackSwap",
     "ignore-setting:0xD00",
     {"transfer/pack/swap-bytes/*", "transfer/get-image/swap-bytes/*"},
     {"transfer/unpack/swap-bytes/*"}},

    {"Blits",
     "ignore:glBlitFramebuffer",
     {"blit/offset", "blit/formats", "blit/attachments", "blit/resolve-part", "texture/*/resolve", "copy/*/blit"},
     {"blit/direct-state"}},
    {"BlitUnflipped", "blit:unflipped", {"blit/flip"}, {"blit/offset", "blit/scale"}},
    {"BlitUnscaled", "blit:unscaled", {"blit/scale"}, {"blit/offset", "blit/flip"}},
    {"BlitUnfiltered", "blit:nearest", {"blit/linear"}, {"blit/scale"}},
    {"BlitClamped", "blit:clamped", {"blit/clipped"}, {"blit/offset"}},
    {"BlitMasked", "blit:masked", {"blit/ignores-state"}, {"blit/flip"}},
    {"BlitTakesStencilAlong",
     "blit:with-stencil",
     {"blit/depth-stencil/*stencil8", "fault/blit-d24s8"},
     {"blit/depth-stencil/depth_component16"}},
    {"BlitByName", "ignore:glBlitNamedFramebuffer", {"blit/direct-state"}, {"blit/offset"}},
    {"CopiedImages",
     "ignore:glCopyTexImage2D",
     {"copy/2d/tex-image", "copy/cube/tex-image"},
     {"copy/cube/sub-image"},
     "gles1"},
    {"CopiedParts", "ignore:glCopyTexSubImage3D", {"copy/3d/sub-image"}, {"copy/3d/direct-state", "copy/2d/sub-image"}},
    {"CopiedPartsByName", "ignore:glCopyTextureSubImage3D", {"copy/cube/direct-state"}, {"copy/cube/sub-image"}},
    {"CopiesBetweenTextures", "ignore:glCopyImageSubData", {"copy/*/image", "copy/2d/image-formats"}, {"copy/2d/blit"}},

    {"Clears",
     "ignore:glClear",
     {"clear/rgba8/whole", "clear/depth*/whole", "clear/after-resize", "clear/then-delete"},
     {"clear/each-buffer"}},
    {"ClearUnscissored",
     "clear:unscissored",
     {"clear/rgba8/scissor", "clear/depth*/scissor", "clear/multisampled"},
     {"clear/*/whole"}},
    {"ClearUnmasked", "clear:unmasked", {"clear/rgba8/mask", "clear/depth*/mask"}, {"clear/*/scissor"}},
    {"ClearBlended", "clear:blended", {"clear/ignores-state"}, {"clear/rgba8/*"}},
    {"IntegerClears",
     "ignore:glClearBufferuiv",
     {"clear/each-buffer", "clear/rgba8ui/*"},
     {"clear/direct-state", "clear/rgba16i/*"}},
    {"ClearsByName", "ignore:glClearNamedFramebufferfi", {"clear/direct-state"}, {"clear/each-buffer"}},
    {"InvalidatingTooMuch",
     "invalidate-all",
     {"clear/invalidate/one-buffer", "clear/invalidate/region", "fault/invalidate-wrong-binding",
      "fault/invalidate-too-early"},
     {"clear/invalidate/color"}},
    {"InvalidatingRefused", "refuse:glInvalidateFramebuffer", {"clear/invalidate/color"}, {"clear/then-delete"}},
};

using Results = decltype(report::Context::checks);

Results probe_textures(const char* api, const Words& globs, const Environment& environment) {
  Words arguments{"probe", "--api", api};
  for (const std::string& glob : globs) arguments.insert(arguments.end(), {"--filter", glob});
  return report_of(arguments, environment).contexts.at(0).checks;
}

/// The glob must match a check that is on offer, and all of those must have the status.
void expect_status(const Results& results, const std::string& glob, std::string_view status) {
  int matches = 0;
  for (const auto& [name, result] : results) {
    if (!matches_glob(glob, name) || result.status == report::Status::unsupported) continue;
    EXPECT_EQ(name_of(result.status), status) << name << ": " << result.detail;
    ++matches;
  }
  EXPECT_GT(matches, 0) << glob;
}

class TextureFault : public testing::TestWithParam<TextureFaultRow> {};

// drivers_test.cpp shows that the victims pass without the fault.
TEST_P(TextureFault, BreaksItsChecksAndNoOthers) {
  const TextureFaultRow& given = GetParam();
  Words globs = given.victims;
  globs.insert(globs.end(), given.neighbours.begin(), given.neighbours.end());
  const Results results = probe_textures(given.api, globs, with_fault(given.fault, given.driver()));
  for (const std::string& glob : given.victims) expect_status(results, glob, "broken");
  for (const std::string& glob : given.neighbours) expect_status(results, glob, "pass");
}

INSTANTIATE_TEST_SUITE_P(Each, TextureFault, testing::ValuesIn(texture_fault_rows));

TEST(TextureFaults, EveryOperationHasOneOnSomeTargetOrFormat) {
  std::set<std::string> operations, proven;
  for (const engine::Check& check : probes::textures_probe().checks) {
    if (check.known_fault) continue;
    std::string operation = check.id.family();
    for (const auto& [axis, value] : check.id.axes())
      operation += '/' + (axis == "target" || axis == "format" ? "*" : value);
    operations.insert(operation);
    for (const TextureFaultRow& row : texture_fault_rows) {
      const auto names_it = [&](const std::string& glob) { return matches_glob(glob, check.name()); };
      if (std::ranges::any_of(row.victims, names_it)) proven.insert(operation);
    }
  }
  for (const std::string& operation : operations) EXPECT_TRUE(proven.contains(operation)) << operation;
}

TEST(KnownTextureFaults, EachLooksAtPixels) {
  Words names;
  for (const engine::Check& check : probes::textures_probe().checks) {
    if (check.known_fault && check.name() != "fault/implicit-resolve-read") names.push_back(check.name());
  }
  const Results results = probe_textures("gl-core", names, with_fault("ignore:glReadPixels"));
  for (const std::string& name : names) {
    expect_status(results, name, "broken");
    EXPECT_EQ(results.at(name).workaround_cures, false) << name;
  }
}

TEST(KnownTextureFaults, AWorkaroundAvoidsTheCallThatFails) {
  for (const auto& [fault, name] : {std::pair{"ignore-setting:0xD03", "fault/pack-skip-ignored"},
                                    {"ignore-setting:0xCF2", "fault/row-length-one-channel"},
                                    {"ignore:glGenerateMipmap", "fault/mipmap-tall"},
                                    {"ignore:glClear", "fault/clear-ignored"},
                                    {"invalidate-all", "fault/invalidate-wrong-binding"},
                                    {"implicit-multisampling", "fault/implicit-resolve-read"}}) {
    const report::Check result = probe_textures("gles", {name}, with_fault(fault)).at(name);
    EXPECT_EQ(name_of(result.status), "broken") << name;
    EXPECT_EQ(result.workaround_cures, true) << name;
  }
}

TEST(KnownTextureFaults, SoftpipeKeepsTheOldHeightForFragCoord) {
  const std::string name = "fault/frag-coord-after-clear";
  const report::Check result = probe_textures("gles", {name}, driver::softpipe()).at(name);
  EXPECT_THAT(result.detail, testing::StartsWith("the second, higher FBO"));
  EXPECT_EQ(result.workaround_cures, true);
}

class TextureWorkarounds : public testing::TestWithParam<std::string_view> {};

TEST_P(TextureWorkarounds, PassOnASoundDriver) {
  const Api api = *from_name<Api>(GetParam());
  for (const auto& [name, value] : driver::llvmpipe()) ::setenv(name.c_str(), value.c_str(), 1);
  const auto backend = native::open_backend({});
  gl::Driver driver(native::open_context(*backend, {}, api, gl::Purpose::checking), api, gl::Purpose::checking);
  native::NativeHost host;
  engine::Gpu gpu(driver, host);
  int tried = 0;
  for (engine::Check check : probes::textures_probe().checks) {
    if (!check.known_fault || !check.is_offered(driver.capabilities())) continue;
    check.run = check.known_fault->workaround;
    const report::Check result = judge(check, gpu);
    EXPECT_EQ(name_of(result.status), "pass") << check.name() << ": " << result.detail;
    ++tried;
  }
  EXPECT_GE(tried, api == Api::gles1 ? 10 : 49);
}

INSTANTIATE_TEST_SUITE_P(Each, TextureWorkarounds, testing::Values("gl-core", "gl-compat", "gles1", "gles"));

}  // namespace
}  // namespace glproof::test
