// What the commands say of a pipeline, and that none of it reassures about nothing.
#include "analysis/store/store.hpp"
#include "core/report/repeat.hpp"
#include "trying.hpp"

namespace glproof::test {
namespace {

using report::Status;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Answers : public Trying {
 protected:
  /// `sum` gains too little a frame for eight bits, and `ramp` holds what they can.
  std::string two_buffers() {
    file("sum.frag",
         "uniform sampler2D sum; varying vec2 uv; void main() { gl_FragColor = texture2D(sum, uv) + 0.001; }");
    file("ramp.frag", "varying vec2 uv; void main() { gl_FragColor = vec4(uv, 0.0, 1.0); }");
    file("show.frag",
         "uniform sampler2D sum, ramp; varying vec2 uv;\n"
         "void main() { gl_FragColor = vec4(texture2D(ramp, uv).rg, 100.0 * texture2D(sum, uv).r, 1.0); }");
    return file("two.json",
                R"({"buffers": {"sum": {"wrap": "repeat"}, "ramp": {"size": "4000x1", "filter": "nearest"}}, "passes": [
      {"fragment": "sum.frag", "output": "sum", "repeat": 2}, {"fragment": "ramp.frag", "output": "ramp"}, {"fragment": "show.frag"}]})");
  }

  const std::string gain = file(
      "gain.frag", "uniform float gain;\nvoid main() { gl_FragColor = vec4(gain * gl_FragCoord.xxx / 8.0, 1.0); }");
};

TEST_F(Answers, RenderWarnsOfARunThatMayMeanNothingAndStillWrites) {
  EXPECT_EQ(rendered({gain}).at(0, 0), Color(0, 0, 0, 1));
  EXPECT_THAT(said, AllOf(HasSubstr("no --uniform sets gain"), HasSubstr("the result is constant")));
  rendered({gain, "--uniform", "gain=1"});
  EXPECT_EQ(said, "");
  rendered({file("filter.frag",
                 "uniform sampler2D s; varying vec2 uv; void main() { gl_FragColor = texture2D(s, uv) * uv.x; }")});
  EXPECT_THAT(said, HasSubstr("which is all zero; give it an image with --texture s=FILE"));
  rendered({file("nan.frag", "uniform float z; void main() { gl_FragColor = vec4(z / z); }"), "--uniform", "z=0"});
  EXPECT_THAT(said, HasSubstr("every pixel of the result is NaN"));
  EXPECT_THROW(rendered({gain, "--uniform", "gian=1"}), std::runtime_error);
  EXPECT_THAT(said, HasSubstr("Did you mean gain?"));
}

TEST_F(Answers, NoDriftIsNotClaimedFromSuchARun) {
  const auto checks = tried({gain, "--filter", "shader/gain"}, "*/format/rgba16f").checks;
  EXPECT_THAT(checks.at("shader/gain").warnings, Contains(HasSubstr("gain")));
  EXPECT_FALSE(checks.at("shader/gain/format/rgba16f").value);
  EXPECT_THAT(checks.at("shader/gain/format/rgba16f").detail, Not(HasSubstr("no drift")));
  EXPECT_EQ(tried({gain, "--uniform", "gain=1"}, "*/format/rgba16f").checks.at("shader/gain/format/rgba16f").value, 0);
}

TEST_F(Answers, EightBitsNeverVouchForFloatsAndANpyComparesThemWhole) {
  const auto constant = [&](const std::string& name, const std::string& color) {
    return file(name, "uniform float time; void main() { gl_FragColor = vec4(" + color + "); }");
  };
  const std::string first = constant("a.frag", "-0.1, 2.0, 0.0, 1.0"),
                    second = constant("b.frag", "-900.0, 900.0, sqrt(time - 1.0), 0.0");
  const auto verdict = [&](const std::string& shader, const std::string& expected) {
    const report::Context context =
        tried({shader, "--name", "n", "--expect", folder / expected, "--filter", "shader/n/rgba32f/*"}, "shader/n");
    EXPECT_EQ(context.benchmarks.at("shader/n/rgba32f/linear/8x4").status, context.checks.at("shader/n").status);
    return context.checks.at("shader/n").status;
  };
  for (const char* name : {"a.png", "a.npy"}) rendered({first}, name);
  rendered({second}, "b.npy");
  EXPECT_EQ(verdict(second, "a.png"), Status::unverified);
  EXPECT_EQ(verdict(second, "a.npy"), Status::broken);
  EXPECT_EQ(verdict(second, "b.npy"), Status::pass);
  EXPECT_EQ(verdict(constant("c.frag", "-0.1, 2.0, 0.0, 0.9"), "a.npy"), Status::broken);
  picture("half.png", {8, 4}, [](int, int) { return Color(0.5); });
  EXPECT_EQ(verdict(constant("d.frag", "0.5"), "half.png"), Status::pass);
  EXPECT_EQ(verdict(constant("e.frag", "0.5, 0.5, 0.5, 1.0"), "half.png"), Status::broken);
}

TEST_F(Answers, AnErrorIsFromAVersionThatSuitsTheCode) {
  const std::string shader = file("w.frag",
                                  "void mainImage(out vec4 c, in vec2 p) {\n  uint h = uint(p.x) * 747796405u;\n"
                                  "  c = vec4(float(h >> 24u) / 255.0);\n  c.r += undeclaredA; c.g += undeclaredB;\n}");
  for (const Words& command : {Words{"shader", shader}, {"render", shader, "-o", folder / "out.png"}}) {
    const Outcome outcome = glproof(command, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(shader + ":4: error: `undeclaredA' undeclared"), Not(HasSubstr(":2:"))));
  }
  // Mesa gives a syntax error alone, so under an old version the valid line 2 would hide the mistake on line 1.
  EXPECT_THROW(rendered({file("early.frag", "void mainImage(out vec4 c, vec2 p) { c = oops;\n  uint h = 1u; }")}),
               std::runtime_error);
  EXPECT_THAT(said, AllOf(HasSubstr(":1: error: `oops'"), Not(HasSubstr(":2:"))));
  EXPECT_THROW(rendered({file("old.frag", "void main() { gl_FragColor = vec4(1);\n  oops; }")}), std::runtime_error);
  EXPECT_THAT(said, AllOf(HasSubstr(":2: error: `oops'"), Not(HasSubstr(":1:"))));
  const std::string vertex = file("bad.vert", "attribute vec4 position;\nvoid main() { gl_Position = oops; }");
  EXPECT_THROW(rendered({gain, "--vertex", vertex}), std::runtime_error);
  EXPECT_THAT(said, HasSubstr(vertex + ":2: error"));
}

TEST_F(Answers, DriftIsByBufferAndSpeedByPassAndTheNeedsFollow) {
  const Outcome outcome = glproof({"shader", two_buffers(), "--api", "gl-core", "--size", "8x6", "--frames", "4", "-o",
                                   folder / "report.json", "--write-needs", folder / "needs.json"},
                                  driver::llvmpipe());
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("sum needs 16-bit floats (rgba16f)"),
                                 HasSubstr("ramp is fine in eight bits (rgba8)"), HasSubstr("for 2 draws")))
      << outcome.err;
  const report::Context context = report::load(folder / "report.json").contexts.at(0);
  const report::Check& sum = context.checks.at("shader/two/buffer/sum/rgba8");
  EXPECT_NEAR(sum.value.value_or(0), 0.008, 1e-5);
  EXPECT_NEAR(sum.picture_drift.value_or(0), 0.8, 1e-2);
  for (const char* name : {"frame/own", "pass/sum", "pass/ramp", "pass/show"})
    EXPECT_GT(context.benchmarks.at("shader/two/" + std::string(name) + "/8x6").items_per_second, 0);

  const std::string needs = read_file(folder / "needs.json");
  EXPECT_THAT(needs, AllOf(HasSubstr("glsl/120"), Not(HasSubstr("glsl/100")), HasSubstr("format/rgba16f/npot"),
                           HasSubstr("4000")));
  const auto status_on = [&](const Environment& device) {
    report::save(report_of({"probe", "--api", "gl-compat", "--filter", "glsl/120", "--filter", "format/rgba8/*r",
                            "--filter", "format/rgba??f/*r", "--filter", "format/rgba??f/npot"},
                           device),
                 folder / "device.json");
    return glproof({"check", folder / "needs.json", folder / "device.json"}).status;
  };
  EXPECT_EQ(status_on(driver::llvmpipe()), 0);
  EXPECT_EQ(status_on(with_fault("limit:0x0D33=2048")), 1);

  const std::string compiled = file("compiled.json", R"({"needs": [{"check": "shader/two/glsl/120"}]})");
  EXPECT_EQ(glproof({"check", compiled, folder / "report.json"}).status, 0);
  EXPECT_EQ(glproof({"check", compiled, folder / "report.json", "--verified-only"}).status, 1);
}

TEST_F(Answers, AFrameOfSeveralPassesIsVerifiedAndALostDrawIsSeen) {
  const std::string pipeline = two_buffers();
  rendered({pipeline}, "right.npy");
  const auto status_on = [&](const Environment& driver) {
    return tried({pipeline, "--expect", folder / "right.npy"}, "*/frame/*", driver)
        .benchmarks.at("shader/two/frame/own/8x4")
        .status;
  };
  EXPECT_EQ(status_on(driver::llvmpipe()), Status::pass);
  EXPECT_EQ(status_on(with_fault("lose-draw:0.001=400")), Status::broken);
}

TEST_F(Answers, AFaultsRepeatLineHasTheFileAndItsOptions) {
  const std::string white = picture("white.png", {8, 4}, [](int, int) { return Color(1); });
  const Outcome outcome = glproof({"shader", gain, "--uniform", "gain=1", "--expect", white, "--api", "gl-core",
                                   "--filter", "shader/gain", "-o", folder / "report.json"},
                                  driver::llvmpipe());
  EXPECT_THAT(outcome.out,
              HasSubstr("glproof shader " + gain + " --uniform=gain=1 --expect=" + white + " --api gl-core"));
  const report::Report saved = report::load(folder / "report.json");
  EXPECT_THAT(repeat_command(saved, saved.contexts.at(0), "shader/gain"),
              testing::StartsWith("glproof shader gain.frag --uniform=gain=1 --expect=white.png --api gl-core"));
}

TEST_F(Answers, AbSaysWhenThePictureChangedAndDoesNotPassABlackOne) {
  const auto against_gain = [&](const std::string& color) {
    const std::string edited = file("new/gain.frag", "void main() { gl_FragColor = vec4(" + color + ", 1.0); }");
    return glproof({"ab", "--base-shader", gain, "--new-shader", edited, "--uniform", "gain=1", "--api", "gl-core",
                    "--size", "8x4", "--texture-format", "rgba8", "--budget", "0"},
                   driver::llvmpipe());
  };
  const Outcome black = against_gain("0.0, 0.0, 0.0"), other = against_gain("gl_FragCoord.xxy / 8.0"),
                same = against_gain("gl_FragCoord.xxx / 8.0");
  EXPECT_THAT(black.status, testing::AnyOf(1, 4));
  EXPECT_THAT(black.out, HasSubstr("The picture changed to black"));
  EXPECT_THAT(other.out, Not(HasSubstr("may mean nothing")));
  EXPECT_THAT(other.out, HasSubstr("The picture changed: 87.5% of its pixels"));
  EXPECT_THAT(same.out, AllOf(HasSubstr("pictures agree"), Not(HasSubstr("changed"))));
}

TEST_F(Answers, GlproofCiMeasuresAndGatesTheUsersShaders) {
  run({"git", "init", "--bare", folder / "remote"});
  run({"git", "clone", folder / "remote", folder / "work"});
  Environment environment = driver::llvmpipe();
  environment.insert({{"GLPROOF", binary("glproof")},
                      {"GLPROOF_RUNS", "2"},
                      {"GLPROOF_SUITE", "false"},
                      {"GLPROOF_SHADERS", "fx/*.frag"},
                      {"GLPROOF_SHADER_OPTIONS", "--api gles --size 8x4 --frames 1 --texture-format rgba8"},
                      {"GLPROOF_COMPARE_OPTIONS", "--verdicts-only"}});
  const auto step = [&](Words words) {
    words.insert(words.begin(), {"env", "--chdir", folder / "work", source_path("ci/templates/glproof-ci")});
    return run(words, environment);
  };
  const auto gate_of = [&](const std::string& first_line) {
    file("work/fx/glow.frag", first_line + "void mainImage(out vec4 c, vec2 p) { c = p.xyxy / 8.0; }");
    EXPECT_EQ(step({"measure", "lab"}).status, 0);
    step({"fetch"});
    return step({"gate"});
  };
  EXPECT_THAT(step({"measure", "lab"}).err, HasSubstr("no file matches fx/*.frag"));
  EXPECT_EQ(gate_of("").status, 0);
  EXPECT_EQ(step({"record"}).status, 0);
  EXPECT_EQ(gate_of("// The same\n").status, 0);
  const Outcome black = gate_of("#define xyxy xyxy * 0.0\n");
  EXPECT_EQ(black.status, 4);
  EXPECT_THAT(black.out, HasSubstr("1 shader may mean nothing"));
  const Outcome worse = gate_of("uint unused;\n");
  EXPECT_EQ(worse.status, 1);
  EXPECT_THAT(worse.out, HasSubstr("shader/glow/glsl/100"));
}

}  // namespace
}  // namespace glproof::test
