// `glproof shader` against the CPU's answer.
#include <gmock/gmock.h>

#include <cmath>
#include <filesystem>

#include "host/native/cpu/cpu.hpp"
#include "shader/execute/answering.hpp"
#include "shader/trying.hpp"

namespace glproof::test {
namespace {

using report::Status;
using testing::HasSubstr;

class Verdict : public Trying {
 protected:
  static report::Check verdict_on(const std::string& path, const Environment& driver = driver::llvmpipe()) {
    return tried({path, "--size", "48x32"}, "shader/a", driver).checks.at("shader/a");
  }

  static Status timed(const std::string& path, const Environment& driver = driver::llvmpipe()) {
    const std::string name = "shader/a/rgba32f/linear/48x32";
    return tried({path, "--size", "48x32", "--speed-only"}, name, driver).benchmarks.at(name).status;
  }

  std::string toy(const std::string& value) {
    return file(
        "a.frag",
        "void mainImage(out vec4 color, in vec2 at) {\nvec2 p = at / iResolution.xy - 0.5;\ncolor = vec4(vec3(" +
            value + "), 1.0);\n}");
  }

  /// The logistic map, which doubles an error with each frame.
  std::string chaos() {
    return file("a.frag", R"(#version 330
      uniform sampler2D last; out vec4 color;
      void main() {
        float x = texelFetch(last, ivec2(gl_FragCoord.xy), 0).r;
        color = vec4(x == 0.0 ? abs(sin(gl_FragCoord.x + gl_FragCoord.y * 48.0)) * 0.9 + 0.01 : 3.99 * x * (1.0 - x));
      })");
  }
};

TEST_F(Verdict, ASoundDriverPasses) {
  for (const Environment& driver : {driver::llvmpipe(), driver::softpipe()}) {
    const report::Check check = verdict_on(toy("0.5 + 0.5 * sin(9.0 * length(p) + iTime)"), driver);
    EXPECT_EQ(check.status, Status::pass);
    EXPECT_THAT(check.detail, HasSubstr("100% of the pixels were judged"));
  }
}

TEST_F(Verdict, OneWrongBuiltInIsBrokenWithPictures) {
  const std::string path = toy("0.5 + 0.5 * sin(9.0 * length(p))");
  const Environment faulty = with_fault("shader:sin(=1.05 * sin(");
  const report::Check check = verdict_on(path, faulty);
  EXPECT_EQ(check.status, Status::broken);
  EXPECT_THAT(check.detail, HasSubstr("of the 1536 pixels that are defined and stable differ"));
  EXPECT_THAT(check.detail, HasSubstr("the driver is at fault"));
  EXPECT_EQ(timed(path, faulty), Status::broken);
  glproof({"shader", path, "--api", "gl-core", "--filter", "shader/a", "--size", "48x32", "--pictures", folder / "seen",
           "--egl-library", faulty_driver()},
          faulty);
  EXPECT_EQ(native::load_pixels(folder / "seen/gl-core-difference.png").size, (Size{48, 32}));
}

TEST_F(Verdict, WhatIsUndefinedIsNotHeldAgainstTheDriver) {
  const std::string path = toy("pow(p.x, 2.0)");
  const report::Check check = verdict_on(path, with_fault("shader:pow(p.x=p.x < 0.0 ? 0.77 : pow(p.x"));
  EXPECT_EQ(check.status, Status::pass);
  EXPECT_THAT(check.detail, HasSubstr("50% of the pixels were judged"));
  EXPECT_THAT(check.detail, HasSubstr("the shader's own fault"));
}

TEST_F(Verdict, TooLittleToJudgeIsUnverifiedAndSaysWhy) {
  const std::string path = toy("fract(sin(at.x * 91.7 + at.y * 311.3) * 52711.0)");
  const report::Check check = verdict_on(path);
  EXPECT_EQ(check.status, Status::unverified);
  EXPECT_THAT(check.detail, HasSubstr("can be judged"));
  EXPECT_EQ(timed(path), Status::unverified);
  const report::Check beyond =
      verdict_on(file("a.frag", "#version 400\nout vec4 c; void main() { c = vec4(sqrt(double(gl_FragCoord.x))); }"));
  EXPECT_EQ(beyond.status, Status::unverified);
  EXPECT_THAT(beyond.detail, HasSubstr("numbers of 64 bits"));
}

TEST_F(Verdict, FeedbackIsJudgedFromTheDriversOwnState) {
  const std::string path = chaos();
  const report::Check check = tried({path, "--size", "48x32", "--frames", "100"}, "shader/a").checks.at("shader/a");
  EXPECT_EQ(check.status, Status::pass) << check.detail;
  EXPECT_THAT(verdict_on(path, with_fault("shader:3.99=3.9")).detail, HasSubstr("in frame 4"));
  EXPECT_THAT(verdict_on(path, with_fault("shader:0.9 +=0.8 +")).detail, HasSubstr("in frame 1"));
}

TEST_F(Verdict, AnAnswerForAWholeRunCanBeCarried) {
  scenes::SceneOptions options;
  options.shader = toy("sqrt(p.x)");
  std::vector<std::filesystem::path> files;
  native::load_shader(options, files);
  shader::CpuOracle oracle(native::glslang(binary("glproof-glslang")), native::on_every_core);
  const shader::Answer answer = oracle.answer(*options.pipeline, {.whole = {4, 1}, .formats = {"rgba32f"}}).value();
  const shader::Answer carried = shader::unpack_answer(shader::pack_answer(answer));
  const shader::Bounds& bounds = carried.buffers.at(0);
  EXPECT_TRUE(carried.meets_undefined);
  EXPECT_THAT(bounds.places, testing::ElementsAre(2, 3));
  EXPECT_NEAR(bounds.low.at(1).r, std::sqrt(0.375) - 2.5 / 255, 1e-5);
  EXPECT_NEAR(bounds.high.at(1).r, std::sqrt(0.375) + 2.5 / 255, 1e-5);
}

TEST_F(Verdict, TheTimedRunIsChecked) {
  EXPECT_EQ(timed(chaos()), Status::pass);
  EXPECT_EQ(timed(chaos(), with_fault("shader:3.99=3.9")), Status::broken);
  EXPECT_NE(timed(chaos(), with_fault("lose-draws:7")), Status::pass);
}

}  // namespace
}  // namespace glproof::test
