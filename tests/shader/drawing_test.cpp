// Each kind of file on a real driver, against values that are worked out here.
#include <cmath>

#include "trying.hpp"

namespace glproof::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Drawn : public Trying {};

constexpr double a_step = 1.01 / 255;

TEST_F(Drawn, GlslViewersDoubleBufferFeedsThePictureInTheSameFrame) {
  const std::string shader = file("two.frag", R"(#ifdef GL_ES
precision highp float;
#endif
uniform vec2 u_resolution;
uniform sampler2D u_doubleBuffer0;
uniform sampler2D u_buffer0; // 0.5
void main() {
  vec2 st = gl_FragCoord.xy / u_resolution;
#if defined(DOUBLE_BUFFER_0)
  gl_FragColor = vec4(texture2D(u_doubleBuffer0, st).r + 0.125, 0.0, 0.0, 1.0);
#elif defined(BUFFER_0)
  gl_FragColor = vec4(texture2D(u_doubleBuffer0, st).r, u_resolution.x / 16.0, 0.0, 1.0);
#else
  gl_FragColor = vec4(texture2D(u_buffer0, st).r, texture2D(u_doubleBuffer0, st).r, texture2D(u_buffer0, st).g, 1.0);
#endif
})");
  for (const char* api : {"gl-core", "gl-compat", "gles"})
    EXPECT_EQ(rendered({shader, "--api", api}, "out.png").at(3, 2) * 255.0, Color(96, 128, 64, 255)) << api;
  EXPECT_EQ(rendered({shader, "--buffer", "u_buffer0"}).size, (Size{4, 2}));
}

TEST_F(Drawn, ShadertoysBuffersRunInOrderInBothLayouts) {
  // A counts frames, and sees B from the last. B sees A from this one. The file lists them backwards.
  const auto json = [](const std::string& a, const std::string& b, const std::string& kind) {
    const auto input = [&](int channel, const std::string& id) {
      return R"({"channel": )" + std::to_string(channel) + ", \"" + kind + R"(": "buffer", "id": )" + id + '}';
    };
    return R"({"renderpass": [
      {"type": "image", "inputs": [)" +
           input(0, a) + ',' + input(3, b) + R"(],
       "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(AT(iChannel0).xy, AT(iChannel3).x, 0) / 255.; }"},
      {"type": "buffer", "name": "Buf B", "outputs": [{"id": )" +
           b + R"(}], "inputs": [)" + input(0, a) + R"(],
       "code": "void mainImage(out vec4 c, vec2 p) { c = AT(iChannel0) * 10.; }"},
      {"type": "common", "code": "#define AT(s) texelFetch(s, ivec2(p), 0)\n"},
      {"type": "buffer", "outputs": [{"id": )" +
           a + R"(}], "inputs": [)" + input(0, a) + ',' + input(1, b) + R"(],
       "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(AT(iChannel0).x + float(HW_PERFORMANCE), AT(iChannel1).xxx); }"}]})";
  };
  const std::string site = file("site.json", json("\"4dXGR8\"", "\"XsXGR8\"", "type"));
  const std::string api = file("api.json", R"({"Shader": )" + json("257", "258", "ctype") + '}');
  EXPECT_THAT(rendered({site, "--api", "gles"}).at(1, 1) * 255.0, IsNear(Color(4, 30, 40, 255), 0.01));
  EXPECT_THAT(rendered({api}).at(1, 1) * 255.0, IsNear(Color(4, 30, 40, 255), 0.01));
}

TEST_F(Drawn, AnErrorInAPassIsAtThatPassesOwnLine) {
  const std::string toy = file(
      "toy.json", R"({"renderpass": [{"type": "common", "name": "Common", "code": "\n\nfloat f() { return oops; }"},
    {"type": "image", "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(f()); }"}]})");
  EXPECT_THROW(rendered({toy}), std::runtime_error);
  EXPECT_THAT(said, HasSubstr(toy + " (Common):3: error: `oops' undeclared"));
}

TEST_F(Drawn, IsfHasItsInputsPassesSizesAndVertexShader) {
  file("sum.vs", "varying float twice;\nvoid main() { isf_vertShaderInit(); twice = 2.0 * isf_FragNormCoord.x; }");
  picture("dot.png", {2, 1}, [](int x, int) { return Color(0.2 + 0.4 * x); });
  const std::string isf = file("sum.fs", R"(/*{"ISFVSN": "2", "IMPORTED": {"dots": {"PATH": "dot.png"}},
    "INPUTS": [{"NAME": "rise", "TYPE": "float", "DEFAULT": 0.1}, {"NAME": "on", "TYPE": "bool", "DEFAULT": true}],
    "PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true, "WIDTH": "$WIDTH/4"}, {"TARGET": "fresh"}, {}]}*/
  varying float twice;
  void main() {
    if (PASSINDEX == 0) gl_FragColor = IMG_THIS_PIXEL(sum) + rise;
    if (PASSINDEX == 1) gl_FragColor = IMG_THIS_PIXEL(fresh) + IMG_PIXEL(dots, vec2(1.5, 0.5)) * IMG_SIZE(sum).x / RENDERSIZE.x;
    if (PASSINDEX == 2 && on) gl_FragColor = vec4(IMG_NORM_PIXEL(sum, vec2(0.5)).r, IMG_THIS_PIXEL(fresh).r, twice, 1.0);
  })");
  for (const char* api : {"gl-core", "gles"})
    EXPECT_THAT(rendered({isf, "--api", api}).at(1, 0), IsNear(Color(0.4, 0.15, 0.375, 1), a_step)) << api;
  EXPECT_NEAR(rendered({isf, "--uniform", "rise=0.2"}).at(1, 0).r, 0.8, a_step);
}

TEST_F(Drawn, APipelineFileHasRepeatsSeveralTargetsIntegersAndMipmaps) {
  file("step.frag", R"(#version 300 es
    precision highp float;
    uniform highp usampler2D count;
    layout(location = 1) out uvec4 counted;
    layout(location = 0) out vec4 stripes;
    void main() { counted = texelFetch(count, ivec2(0), 0) + STEP; stripes = vec4(int(gl_FragCoord.x) % 2); })");
  file("show.frag", R"(#version 300 es
    precision highp float;
    uniform highp usampler2D count;
    uniform sampler2D mean;
    uniform vec2 cell;
    out vec4 c;
    void main() { c = vec4(texelFetch(count, ivec2(1), 0).r, textureLod(mean, vec2(0.1), 2.0).r, cell); })");
  const std::string pipeline = file("steps.json", R"({"show": "result", "buffers": {"result": {},
      "count": {"size": "4x2", "format": "r32ui"}, "stripes": {"size": [4, 2], "format": "rgba16f"}},
    "passes": [{"fragment": "step.frag", "output": ["stripes", "count"], "repeat": 5, "defines": {"STEP": "3u"}},
      {"fragment": "show.frag", "output": "result", "uniforms": {"cell": {"texel": "count"}},
       "inputs": {"mean": {"from": "stripes", "filter": "linear-mipmap-nearest"}}}]})");
  for (const char* api : {"gl-core", "gles"})
    EXPECT_THAT(rendered({pipeline, "--api", api}).at(0, 0), IsNear(Color(60, 0.5, 0.25, 0.5), 1e-3)) << api;
}

TEST_F(Drawn, AStencilAsksForItsVertexShaderAndThenWorks) {
  const std::string stencil = file("stencil.frag", R"(uniform sampler2D s; varying vec2 vL, vR; varying vec4 tint;
    void main() { gl_FragColor = vec4(texture2D(s, vR).rgb - texture2D(s, vL).rgb, tint.g); })");
  for (const Words& command : {Words{"shader", stencil}, {"render", stencil, "-o", folder / "out.png"}}) {
    const Outcome outcome = glproof(command);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("--vertex"));
  }
  const std::string vertex = file("stencil.vert", R"(attribute vec3 vertexPosition; attribute vec2 vertexTexCoord;
    attribute vec4 vertexColor; uniform mat4 mvp; uniform vec2 texel; varying vec2 vL, vR; varying vec4 tint;
    void main() { vL = vertexTexCoord - vec2(texel.x, 0); vR = vertexTexCoord + vec2(texel.x, 0); tint = vertexColor;
                  gl_Position = mvp * vec4(vertexPosition, 1); })");
  const std::string squares = picture("squares.npy", {8, 4}, [](int x, int y) { return Color(x * x, x * y, 0, 1); });
  for (const Environment& driver : {driver::llvmpipe(), driver::gl21()}) {
    EXPECT_THAT(rendered({stencil, "--vertex", vertex, "--texture", "s=" + squares}, "out.npy", driver).at(3, 2),
                IsNear(Color(12, 4, 0, 1), 1e-3));
  }
}

TEST_F(Drawn, ACubeMapRunsWithAStandInOrWithSixFaces) {
  const std::string cube = file("cube.frag", R"(#version 330
    uniform samplerCube env; uniform sampler2D prev; out vec4 c;
    void main() { c = texture(env, vec3(0.1, -1, 0.1)) + texture(prev, vec2(0.5)); })");
  const report::Check check = tried({cube}, "shader/cube").checks.at("shader/cube");
  EXPECT_EQ(check.status, report::Status::pass);
  EXPECT_THAT(check.detail, HasSubstr("stand-ins"));
  const std::string faces =
      picture("faces.png", {24, 4}, [](int x, int) { return Color(std::floor(x / 4.0) * 0.2, 0, 0, 1); });
  EXPECT_THAT(rendered({cube, "--texture", "env=" + faces}).at(0, 0), IsNear(Color(4 * 0.6, 0, 0, 4), 0.01));
}

TEST_F(Drawn, IncludesAndDefinesReachEveryCommand) {
  file("lib.glsl", "#include \"far.glsl\"\nfloat helper() { return far() * GAIN; }");
  file("elsewhere/far.glsl", "float far() { return 0.25; }");
  const Words words{file("include.frag", "#include \"lib.glsl\"\nvoid main() { gl_FragColor = vec4(helper()); }"),
                    "--include-dir", folder / "elsewhere", "--define", "GAIN=2.0"};
  EXPECT_EQ(rendered(words).at(0, 0), Color(0.5));
  EXPECT_EQ(tried(words, "shader/include").checks.at("shader/include").status, report::Status::pass);
  Words over_input = words;
  over_input.insert(over_input.end(), {"-o", folder / "lib.glsl"});
  over_input.insert(over_input.begin(), "shader");
  EXPECT_THAT(glproof(over_input).err, HasSubstr("an input of this command"));
}

TEST_F(Drawn, UniformsOfEveryTypeAreSet) {
  const std::string shader = file("types.frag", R"(#version 400
    struct Light { vec2 at; bool on; };
    uniform uvec2 big; uniform ivec3 whole; uniform mat2x3 turn; uniform float weights[3]; uniform Light lights[2];
    uniform dvec2 exact; uniform float own = 7.0;
    out vec4 c;
    void main() {
      c = vec4(big.y - 4000000000u, whole.z + turn[1].x, weights[2] + weights[0] + own, lights[1].on ? lights[1].at.y + exact.y : 0.0);
    })");
  Words words{shader};
  for (const char* uniform : {"big=0,4000000001", "whole=1,2,-3", "turn=1,2,3,40,5,6", "weights=100,0,20",
                              "lights[1].at=0,0.5", "lights[1].on=true", "exact=1,0.25"})
    words.insert(words.end(), {"--uniform", uniform});
  EXPECT_EQ(rendered(words).at(0, 0), Color(1, 37, 127, 0.75));
}

TEST_F(Drawn, AnIntegerShaderGetsAnIntegerTarget) {
  const std::string shader = file("u.frag", R"(#version 330
    uniform usampler2D s; out uvec4 c;
    void main() { c = texelFetch(s, ivec2(gl_FragCoord.xy), 0) + 100u * uint(gl_FragCoord.x); })");
  const shader::Pixels pixels = rendered({shader});
  EXPECT_EQ(pixels.channel, shader::Channel::uint32);
  EXPECT_EQ(pixels.at(2, 0), Color(800));
  const report::Context context = tried({shader}, "shader/u*");
  EXPECT_THAT(context.checks.at("shader/u").detail, HasSubstr("rgba32ui"));
  EXPECT_EQ(context.checks.at("shader/u/format/rgba16ui").value, 0);
  EXPECT_GT(context.checks.at("shader/u/format/rgba8ui").value, 255);
  EXPECT_FALSE(context.checks.contains("shader/u/format/rgba32f"));
  EXPECT_GT(context.benchmarks.at("shader/u/rgba32ui/nearest/8x4").items_per_second, 0);
}

TEST_F(Drawn, TheClockEndsAtTheGivenTimeAndHasADate) {
  const std::string clock = file("clock.frag", R"(void mainImage(out vec4 c, vec2 p) {
    c = vec4(iTime, iFrame, iDate.x, texture(iChannel0, vec2(0.5)).a + 1.0); })");
  EXPECT_THAT(rendered({clock, "--time", "0.5"}).at(0, 0), IsNear(Color(0.5, 30, 2025, 31), 1e-5));
  EXPECT_THAT(rendered({clock, "--time", "2.5", "--frames", "2"}).at(0, 0), IsNear(Color(2.5, 1, 2025, 2), 1e-5));
}

TEST_F(Drawn, AlphaIsKeptOnRequestAndItsLossIsMentioned) {
  const std::string clear = file("alpha.frag", "void main() { gl_FragColor = vec4(1.0, 0.6, 0.2, 0.0); }");
  EXPECT_THAT(rendered({clear}, "out.png").at(0, 0), IsNear(Color(1, 0.6, 0.2, 1), 1e-9));
  EXPECT_THAT(said, HasSubstr("--alpha"));
  EXPECT_THAT(rendered({clear, "--alpha"}, "out.png").at(0, 0), IsNear(Color(1, 0.6, 0.2, 0), 1e-9));
  EXPECT_THAT(said, Not(HasSubstr("--alpha")));
  rendered({file("mask.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(0, 0, 0, p.x / 8.0); }")}, "out.png");
  EXPECT_THAT(said, HasSubstr("the picture lies in alpha"));
  rendered({file("fine.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(p.x / 8.0); }")}, "out.png");
  EXPECT_EQ(said, "");
}

}  // namespace
}  // namespace glproof::test
