// Drivers whose fragment shaders can do less than those of the test drivers.
#include <gmock/gmock.h>

#include "support/support.hpp"

namespace glproof::test {
namespace {

using report::Status;

/// llvmpipe computes mediump in 16 bits, so the shaders really are that coarse.
Environment without_highp() {
  Environment environment = with_fault("no-highp");
  environment["MESA_GLES_VERSION_OVERRIDE"] = "2.0";
  return environment;
}

TEST(WithoutHighp, NoCheckIsBlamedAndThoseThatNeedItSaySo) {
  const auto checks = report_of({"probe", "--api", "gles", "--timeout", "120"}, without_highp()).contexts.at(0).checks;
  int passes = 0;
  for (const auto& [name, check] : checks) {
    // Mesa has these faults with highp too. docs/drivers.md lists them.
    const bool is_known = name.starts_with("timer/") || name.ends_with("16f/readback") ||
                          name == "format/depth_component24/readback" || name == "copy/2d/tex-image" ||
                          name == "fault/draw-after-mipmap";
    EXPECT_TRUE(is_known || !is_fault(check.status)) << name << ": " << check.detail;
    passes += check.status == Status::pass ? 1 : 0;
  }
  EXPECT_GE(passes, 250);
  for (const char* name :
       {"format/rgba32f/store", "format/rgba16f/blend", "limits/texture-size", "glsl/precision/mediump"})
    EXPECT_EQ(checks.at(name).status, Status::pass) << name;
  EXPECT_EQ(checks.at("glsl/precision/highp").detail, "fragment shaders have no highp");
  for (const char* name : {"scene/lens", "glsl/sampler-precision/default"})
    EXPECT_EQ(checks.at(name).status, Status::skipped) << name;
}

TEST(WithoutHighp, OnlySmallGridsAreTimed) {
  const auto results =
      report_of({"bench", "--api", "gles", "--filter", "life/classic/rgba8/nearest/256x256", "--filter",
                 "life/classic/rgba8/nearest/1024x1024", "--filter", "sample/classic/rgba8/linear/64x64"},
                without_highp())
          .contexts.at(0)
          .benchmarks;
  EXPECT_EQ(results.at("life/classic/rgba8/nearest/256x256").status, Status::pass);
  for (const char* name : {"life/classic/rgba8/nearest/1024x1024", "sample/classic/rgba8/linear/64x64"}) {
    EXPECT_EQ(results.at(name).status, Status::skipped) << name;
    EXPECT_THAT(results.at(name).detail, testing::HasSubstr("without highp"));
  }
}

TEST(FragCoordW, OnlyLlvmpipeIsAskedToCompileIt) {
  const auto status_on = [](const Environment& driver) {
    const Words arguments{"probe", "--api", "gles", "--filter", "format/rgba8/render"};
    return report_of(arguments, with_fault("shader:gl_FragCoord.w=an error", driver))
        .contexts.at(0)
        .checks.at("format/rgba8/render")
        .status;
  };
  EXPECT_EQ(status_on(driver::softpipe()), Status::pass);
  EXPECT_EQ(status_on(driver::llvmpipe()), Status::broken);
}

}  // namespace
}  // namespace glproof::test
