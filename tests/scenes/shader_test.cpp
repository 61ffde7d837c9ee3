#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "host/native/image/image.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

using report::Status;
using testing::HasSubstr;

/// Red gains 0.001 a frame, which eight bits cannot keep.
const std::string creep = R"(void mainImage(out vec4 color, in vec2 pixel) {
  vec2 uv = pixel / iResolution.xy;
  color = vec4(texture(iChannel0, uv).r + 0.001, uv.y, iTime, 1.0);
})";

class UsersShader : public testing::Test {
 protected:
  std::string file(const std::string& text, const std::string& name = "mine.frag") {
    write_file(folder / name, text);
    return folder / name;
  }

  /// In one API, at a small size.
  static report::Context tried(Words arguments, const std::string& api = "gles",
                               const Environment& driver = driver::llvmpipe()) {
    arguments.insert(arguments.begin(), {"shader", "--api", api, "--size", "32x24"});
    return report_of(arguments, driver).contexts.at(0);
  }

  Folder folder;
};

TEST_F(UsersShader, IsNotShiftedOnSoftpipeByTheSmallTrialBeforeIt) {
  const std::string rows =
      file("void mainImage(out vec4 color, in vec2 pixel) { color = vec4(floor(pixel.y) / 255.0); }");
  const Outcome outcome =
      glproof({"render", rows, "--api", "gles", "--size", "16x64", "--frames", "1", "-o", folder / "rows.png"},
              driver::softpipe());
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const reference::Bitmap picture = image::load(folder / "rows.png");
  for (int y = 0; y < 64; ++y) EXPECT_EQ(picture.at(0, y).g, y);
}

TEST_F(UsersShader, GetsVersionsFormatsDriftAndSpeeds) {
  const report::Context context = tried({file(creep), "--frames", "100"});
  const auto check = [&](const std::string& name) { return context.checks.at("shader/mine" + name); };
  EXPECT_EQ(check("").status, Status::pass);
  EXPECT_EQ(check("/glsl/100").status, Status::unverified);
  EXPECT_EQ(check("/glsl/330").status, Status::unsupported);
  EXPECT_NEAR(check("/format/rgba8").value.value_or(0), 0.65, 0.001);  // The time, 99/60, is clamped to 1.
  EXPECT_THAT(check("/format/rgba16f").value.value_or(0), testing::AllOf(testing::Gt(1e-5), testing::Lt(0.01)));
  EXPECT_EQ(context.benchmarks.size(), 3);
  for (const auto& [name, result] : context.benchmarks) {
    EXPECT_EQ(result.status, Status::pass) << name;
    EXPECT_GT(result.items_per_second, 0);
  }
  const auto brief = tried({file(creep), "--frames", "50", "--filter", "*/format/rgba8"});
  EXPECT_NEAR(brief.checks.at("shader/mine/format/rgba8").value.value_or(0), 0.05, 1e-4);
}

TEST_F(UsersShader, PassesWithThePictureWorkedOutHereAndBreaksWithAnother) {
  const auto picture = [&](double red) {
    image::save(reference::generate({32, 24},
                                    [&](int, int y) {
                                      return reference::to_bytes({red, (y + 0.5) / 24, 59.0 / 60});
                                    }),
                folder / "right.png");
    return folder / "right.png";
  };
  const report::Context right = tried({file(creep), "--expect", picture(0.06), "--tolerance", "1"});
  EXPECT_EQ(right.checks.at("shader/mine").status, Status::pass);
  EXPECT_EQ(right.checks.at("shader/mine/glsl/100").status, Status::pass);
  EXPECT_EQ(right.benchmarks.at("shader/mine/rgba32f/linear/32x24").status, Status::pass);
  EXPECT_EQ(right.benchmarks.at("shader/mine/rgba8/linear/32x24").status, Status::pass);
  for (const report::Context& wrong :
       {tried({file(creep), "--expect", picture(0.08), "--texture-format", "rgba32f"}),
        tried({file(creep), "--expect", picture(0.06), "--tolerance", "1"}, "gles", with_fault("lose-draws:5"))}) {
    EXPECT_EQ(wrong.checks.at("shader/mine").status, Status::broken);
    EXPECT_TRUE(wrong.checks.at("shader/mine").images);
    EXPECT_EQ(wrong.benchmarks.at("shader/mine/rgba32f/linear/32x24").status, Status::broken);
  }
}

TEST_F(UsersShader, PlainGlslGetsItsInputsAndIsJudgedAsWritten) {
  const std::string plain = file(R"(#version 120
varying vec2 v_texcoord;
uniform sampler2D last;
uniform vec2 u_resolution, gain;
uniform float forgotten;
void main() { gl_FragColor = vec4(v_texcoord.x, texture2D(last, v_texcoord).g * gain.y, 8.0 / u_resolution.y + forgotten, 1); })");
  image::save(reference::Bitmap({3, 3}, glm::u8vec3(0, 160, 0)), folder / "seed.png");
  ASSERT_EQ(glproof({"render", plain, "--size", "10x40", "--frames", "2", "--image", folder / "seed.png", "--uniform",
                     "gain=9,0.5", "-o", folder / "out.png"},
                    driver::gl21())
                .status,
            0);
  EXPECT_EQ(image::load(folder / "out.png").at(2, 0), glm::u8vec3(64, 40, 51));
  const auto checks =
      tried({plain, "--uniform", "gain=1,1", "--filter", "shader/mine", "--filter", "*/glsl/*"}, "gl-core").checks;
  EXPECT_THAT(checks.at("shader/mine").detail, HasSubstr("under #version 120; no --uniform sets forgotten"));
  EXPECT_THAT(checks.at("shader/mine/glsl/300es").detail, HasSubstr("line 2: error:"));
}

TEST_F(UsersShader, AnErrorIsGivenAtTheUsersLine) {
  for (const std::string text : {"// A title\n\nvoid mainImage(out vec4 c, vec2 p) {\n  c = oops;\n}",
                                 "\r\n#version 330\r\nout vec4 c;\r\nvoid main() { c = oops; }",
                                 "void main() {\n\n\n  gl_FragColor = oops;\n}"}) {
    for (const Words& command : {Words{"shader", file(text)}, Words{"render", file(text), "-o", folder / "out.png"},
                                 Words{"ab", "--base-shader", file(creep, "old.frag"), "--new-shader", file(text),
                                       "--api", "gl-core", "--size", "8x8", "--texture-format", "rgba8"}}) {
      const Outcome outcome = glproof(command, driver::llvmpipe());
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("mine.frag:4: error: `oops' undeclared"),
                                              HasSubstr("mine.frag: it does not compile")))
          << command[0];
    }
  }
}

TEST_F(UsersShader, AVerySlowOneIsNeverDrawnAtFullSize) {
  const std::string slow = file(R"(void mainImage(out vec4 c, vec2 p) {
    c = p.xyxy;
    for (int i = 0; i < 60000; ++i) c = sin(c * 3.1 + c.yzwx);
  })");
  const auto context = report_of({"shader", slow, "--api", "gles", "--size", "4096x4096", "--texture-format", "rgba8"},
                                 driver::llvmpipe())
                           .contexts.at(0);
  EXPECT_THAT(context.checks.at("shader/mine").detail, HasSubstr("too slow"));
  EXPECT_THAT(context.benchmarks.at("shader/mine/rgba8/linear/4096x4096").detail, HasSubstr("too slow"));
}

TEST_F(UsersShader, OneThatHangsCostsOneTimeOut) {
  const report::Context context = tried({file(creep), "--timeout", "1"}, "gles", with_fault("hang:glDrawArrays"));
  EXPECT_EQ(context.checks.at("shader/mine").status, Status::timeout);
  EXPECT_EQ(context.checks.size() + context.benchmarks.size(), 1);
}

TEST_F(UsersShader, CompareFailsWhenAVersionStopsCompilingAndTheReportHoldsNoPath) {
  const auto report = [&](const std::string& text, const std::string& name) {
    glproof({"shader", file(text), "--api", "gles", "--filter", "*/glsl/*", "-o", folder / name}, driver::llvmpipe());
    return folder / name;
  };
  const std::string before = report(creep, "before.json"), after = report("uint unused;\n" + creep, "after.json");
  EXPECT_EQ(glproof({"compare", before, before}).status, 0);
  const Outcome outcome = glproof({"compare", before, after});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("shader/mine/glsl/100"));
  EXPECT_THAT(read_file(after), testing::Not(HasSubstr("/tmp")));
}

TEST_F(UsersShader, AbRunsEachSidesShaderUnderOneName) {
  glproof({"ab", "--base-shader", file(creep, "old.frag"), "--new-shader", file("// Newer\n" + creep), "--api", "gles",
           "--size", "8x8", "--texture-format", "rgba8", "--budget", "0", "-o", folder / "runs"},
          driver::llvmpipe());
  const auto status_of = [&](const std::string& run) {
    return report::load(folder / run).contexts.at(0).benchmarks.at("shader/mine/rgba8/linear/8x8").status;
  };
  EXPECT_EQ(status_of("runs/base/0001.json"), Status::pass);
  EXPECT_EQ(status_of("runs/new/0001.json"), Status::pass);
}

}  // namespace
}  // namespace glproof::test
