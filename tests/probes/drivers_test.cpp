// Every check on real drivers. The only faults allowed are those that docs/drivers.md traces to a specification.
#include <gmock/gmock.h>

#include <algorithm>

#include "core/base/glob.hpp"
#include "probes/catalog/catalog.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

/// Globs over "API NAME".
const Words mesa_faults{"gles1 format/compressed_rgb*_s3tc_dxt?/*", "* timer/*", "* builtin/?mulextended/*",
                        "* fault/draw-after-mipmap", "* fault/blit-huge-rectangle"};
const Words mesa_pipeline_faults{"* fault/clip-distance-enable", "* fault/delete-clears-binding",
                                 "* fragment/scissor-multisampled"};
const Words hidden_es2_compatibility{"gl-compat fbo/status/draw-buffer", "gl-compat fbo/status/read-buffer"};

report::Report probe_all(const Environment& driver, const Words& own_faults, int least_passes) {
  report::Report report = report_of({"probe", "--timeout", "120"}, driver);
  int passes = 0;
  for (const report::Context& context : report.contexts) {
    EXPECT_EQ(context.checks.size(), catalog::checks().size());
    for (const auto& [name, check] : context.checks) {
      const std::string place = std::string(name_of(context.api)) + ' ' + name;
      const auto is_here = [&](const std::string& glob) { return matches_glob(glob, place); };
      const bool is_known = std::ranges::any_of(mesa_faults, is_here) ||
                            std::ranges::any_of(mesa_pipeline_faults, is_here) ||
                            std::ranges::any_of(own_faults, is_here);
      EXPECT_TRUE(!is_fault(check.status) || (is_known && check.status == report::Status::broken))
          << place << ": " << check.detail;
      passes += check.status == report::Status::pass ? 1 : 0;
    }
  }
  EXPECT_GE(passes, least_passes);
  return report;
}

const report::Check& check_in(const report::Report& report, Api api, const std::string& name) {
  return std::ranges::find(report.contexts, api, &report::Context::api)->checks.at(name);
}

TEST(Driver, Llvmpipe) {
  const report::Report report = probe_all(driver::llvmpipe(), {}, 2500);
  const auto value = [&](const char* name) { return check_in(report, Api::gles, name).value.value_or(-1); };
  EXPECT_EQ(value("glsl/precision/mediump"), 10);
  EXPECT_EQ(value("glsl/precision/highp"), 23);
  EXPECT_EQ(value("glsl/sampler-precision/default"), 65504);
  EXPECT_EQ(value("glsl/sampler-precision/highp"), 100000.5);
  EXPECT_EQ(value("raster/smallest-step/rgba8"), 0.002);
  EXPECT_EQ(value("raster/smallest-step/rgba16f"), 0.0002);
  EXPECT_EQ(value("raster/point-size"), 255);
  EXPECT_EQ(value("format/rgba16f/msaa"), 4);
  EXPECT_EQ(value("fbo/srgb-clear"), 188);
  EXPECT_EQ(check_in(report, Api::gl_core, "format/rgba8ui/blend").status, report::Status::unsupported);
  EXPECT_THAT(check_in(report, Api::gl_core, "glsl/tex-coord/330").detail, testing::HasSubstr("gl_TexCoord"));
  EXPECT_THAT(check_in(report, Api::gl_core, "fbo/status/missing-attachment").detail,
              testing::HasSubstr("Attach at least one"));
}

TEST(Driver, Softpipe) {
  const report::Report report = probe_all(
      driver::softpipe(),
      {"*/msaa", "* fbo/srgb-resolve", "*_snorm/blend", "* fault/frag-depth-unclamped", "* fault/point-size-range",
       "*/byte-normalized", "*/int-2-10-10-10-normalized", "* fault/frag-coord-after-clear"},
      2200);
  EXPECT_EQ(check_in(report, Api::gl_core, "timer/elapsed").status, report::Status::pass);
  EXPECT_EQ(check_in(report, Api::gl_core, "glsl/400").detail, "needs GLSL 4.00");
}

TEST(Driver, Gl21WithOnlyExtFramebuffers) {
  const report::Report report = probe_all(driver::gl21(), hidden_es2_compatibility, 600);
  EXPECT_TRUE(report.missing_contexts.contains("gl-core"));
  EXPECT_EQ(check_in(report, Api::gl_compat, "fbo/ext-entry-points").status, report::Status::pass);
  EXPECT_EQ(check_in(report, Api::gl_compat, "fbo/core-entry-points").status, report::Status::unsupported);
  EXPECT_EQ(check_in(report, Api::gles, "format/rgba16f/store").tex_image, "GL_RGBA, GL_RGBA, GL_HALF_FLOAT_OES");
  EXPECT_THAT(check_in(report, Api::gles, "format/rgba32f/render").detail,
              testing::HasSubstr("GL_EXT_color_buffer_float"));
}

TEST(Driver, Gl14WithoutShadersAndEs1WithoutFbos) {
  const report::Report report = probe_all(driver::gl14(), hidden_es2_compatibility, 290);
  EXPECT_EQ(check_in(report, Api::gl_compat, "format/rgba8/blend").status, report::Status::pass);
  EXPECT_EQ(check_in(report, Api::gles1, "format/rgba8/render").detail, "needs GL_OES_framebuffer_object");
  EXPECT_EQ(check_in(report, Api::gles1, "format/rgba8/mipmap").status, report::Status::pass);
  EXPECT_THAT(check_in(report, Api::gles1, "format/rgba8/npot").detail, testing::HasSubstr("GL_OES_texture_npot"));
}

}  // namespace
}  // namespace glproof::test
