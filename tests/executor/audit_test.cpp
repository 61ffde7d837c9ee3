#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "shader/trying.hpp"

namespace glproof::test {
namespace {

using testing::HasSubstr;

class Audit : public Trying {
 protected:
  /// Each finding as "SEVERITY KIND LINE".
  Words findings_in(const std::string& path, Words more = {}) {
    more.insert(more.begin(), {"audit", path, "--format", "json", "--size", "48x32"});
    const Outcome outcome = glproof(more);
    if (outcome.status > 1) throw std::runtime_error(outcome.err);
    json = nlohmann::json::parse(outcome.out);
    Words found;
    for (const nlohmann::json& each : json.at("findings"))
      found.push_back(fmt::format("{} {} {}", each.at("severity").get<std::string>(),
                                  each.at("kind").get<std::string>(), each.at("line").get<int>()));
    EXPECT_EQ(outcome.status == 1,
              std::ranges::any_of(found, [](const std::string& each) { return each.starts_with("hazard"); }));
    return found;
  }

  /// The lines go from line 3 on, and see `p`, which runs from -0.5 to 0.5.
  std::string toy(const std::string& lines) {
    return file("toy.frag",
                "void mainImage(out vec4 color, in vec2 at) {\n  vec2 p = at / iResolution.xy - 0.5; float v = 0.0;\n" +
                    lines + "\n  color = vec4(vec3(v), 1.0);\n}\n");
  }

  nlohmann::json json;
};

struct Pair {
  const char *name, *finding, *faulty, *mended;
};

class AuditPair : public Audit, public testing::WithParamInterface<Pair> {};

TEST_P(AuditPair, FindsTheFaultAndIsSilentOnceItIsMended) {
  EXPECT_EQ(findings_in(toy(GetParam().faulty)), Words{GetParam().finding});
  EXPECT_LT(json.at("stable_share"), 1);
  EXPECT_GT(json.at("findings").at(0).at("share"), 0);
  EXPECT_EQ(findings_in(toy(GetParam().mended)), Words());
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(Kinds, AuditPair, testing::Values(
    Pair{"UnsetSum", "hazard unset 4", "float sum;\nfor (int i = 0; i < 4; ++i) sum += 0.1 * p.x;\nv = sum;",
                                       "float sum = 0.0;\nfor (int i = 0; i < 4; ++i) sum += 0.1 * p.x;\nv = sum;"},
    Pair{"UnsetOnOnePath", "hazard unset 4", "float a; if (p.x > 0.0) a = 1.0;\nv = a;",
                                             "float a; if (p.x > 0.0) a = 1.0;\nv = p.x > 0.0 ? a : 0.0;"},
    Pair{"UnsetOutParameter", "hazard unset 3", "color.r += 0.5; v = color.r;", "color.r = 0.5; v = color.r;"},
    Pair{"UnsetElement", "hazard unset 4", "float a[2]; a[int(at.x) % 2] = 1.0;\nv = a[0];",
                                           "float a[2]; a[int(at.x) % 2] = 1.0;\nv = a[int(at.x) % 2];"},
    Pair{"Power", "hazard domain 3", "v = pow(p.x, 2.0);", "v = p.x * p.x;"},
    Pair{"SquareRoot", "hazard domain 3", "v = sqrt(p.x);", "float root = sqrt(p.x);\nif (p.x > 0.0) v = root;"},
    Pair{"Logarithm", "hazard domain 3", "v = 1.0 + log(p.x);", "v = 1.0 + log(max(p.x, 1e-20));"},
    Pair{"InverseSine", "hazard domain 3", "v = asin(4.0 * p.x) * 0.3;", "v = asin(clamp(4.0 * p.x, -1.0, 1.0)) * 0.3;"},
    Pair{"ZeroVector", "hazard domain 3", "v = normalize(max(p, 0.0)).x;", "v = normalize(max(p, 0.001)).x;"},
    Pair{"ZeroAngle", "hazard domain 3", "v = atan(max(p.y, 0.0), max(p.x, 0.0));", "v = atan(max(p.y, 0.0), max(p.x, 0.001));"},
    Pair{"Shift", "hazard domain 3", "v = float(5 >> int(at.x));", "v = float(5 >> (int(at.x) & 31));"},
    Pair{"Division", "hazard division 3", "v = 0.1 / max(p.x, 0.0);", "v = 0.1 / max(p.x, 1e-20);"},
    Pair{"EqualEdges", "hazard division 3", "v = smoothstep(0.0, 0.0, p.x);", "v = step(0.0, p.x);"},
    Pair{"WholeDivision", "hazard division 3", "v = float(1 / (int(at.x) / 8));", "v = float(1 / max(int(at.x) / 8, 1));"},
    Pair{"Index", "hazard index 4", "float a[3] = float[](0.1, 0.5, 0.9);\nv = a[int(at.x) / 8];",
                                    "float a[3] = float[](0.1, 0.5, 0.9);\nv = a[min(int(at.x) / 8, 2)];"},
    Pair{"Derivative", "hazard derivative 3", "if (int(at.x) % 2 == 0) v = 9.0 * dFdx(p.x);",
                                              "float d = dFdx(p.x); if (int(at.x) % 2 == 0) v = 9.0 * d;"},
    Pair{"SineHash", "hazard precision 4", "p *= 1.7;\nv = fract(sin(p.x * 91.7 + p.y * 311.3) * 52711.0);\nv *= 0.9;",
                                           "p *= 1.7;\nv = float((uint(at.x) * 91u + uint(at.y) * 311u) * 2654435761u >> 24) / 255.0;"},
    Pair{"ExactQuotient", "hazard precision 3", "v = mod(floor(at.x), 3.0) / 3.0;", "v = mod(floor(at.x) + 0.5, 3.0) / 3.0;"},
    Pair{"HalfFloat", "hazard mediump 3", "mediump float far = at.x * 100.37;\nv = fract(far);",
                                          "highp float far = at.x * 100.37;\nv = fract(far);"}),
    [](const auto& each) { return each.param.name; });
// clang-format on

TEST_F(Audit, IntegersAreMediumpByDefault) {
  const auto hash = [&](const std::string& precision) {
    return file("hash.frag", "#version 300 es\nprecision highp float;" + precision + R"(
out vec4 color;
void main() {
  uint h = uint(gl_FragCoord.y) * 4099u + uint(gl_FragCoord.x);
  h = (h ^ (h >> 15)) * 2654435761u;
  color = vec4(vec3(float(h >> 24) / 255.0), 1.0);
})");
  };
  EXPECT_THAT(findings_in(hash("")), testing::Contains("hazard mediump 5"));
  EXPECT_EQ(findings_in(hash("precision highp int;")), Words());
}

TEST_F(Audit, ReversedSmoothstepIsOnlyANote) {
  EXPECT_EQ(findings_in(toy("v = smoothstep(0.3, 0.1, p.x);")), Words{"note domain 3"});
  EXPECT_EQ(json.at("stable_share"), 1);
}

TEST_F(Audit, MissingReturnAndUnwrittenOutput) {
  const std::string start = "#version 330\nout vec4 color;\n";
  EXPECT_EQ(
      findings_in(file(
          "a.frag", start + "float f() { if (gl_FragCoord.x > 9.0) return 1.0; }\nvoid main() { color = vec4(f()); }")),
      Words{"hazard unset 3"});
  EXPECT_EQ(findings_in(file("b.frag", start + "void main() { if (gl_FragCoord.x > 9.0) color = vec4(1); }")),
            Words{"hazard unset 3"});
  EXPECT_EQ(
      findings_in(file("c.frag", start + "void main() { if (gl_FragCoord.x > 9.0) color = vec4(1); else discard; }")),
      Words());
}

TEST_F(Audit, Textures) {
  const Words image{"--texture",
                    "image=" + picture("image.png", {16, 16}, [](int x, int y) { return Color((x + y) % 2, 1, 0, 1); }),
                    "--texture-filter", "nearest-mipmap-nearest"};
  const auto reading = [&](const std::string& body) {
    return file("t.frag",
                "#version 330\nout vec4 color; uniform sampler2D image;\nvoid main() { ivec2 at = "
                "ivec2(gl_FragCoord.xy); color = vec4(0);\n" +
                    body + " }");
  };
  EXPECT_EQ(findings_in(reading("color = texelFetch(image, at, 0);"), image), Words{"hazard index 4"});
  EXPECT_EQ(findings_in(reading("color = texelFetch(image, at % 16, 0);"), image), Words());
  EXPECT_EQ(findings_in(reading("if (at.x % 2 == 0) color = texture(image, gl_FragCoord.xy / 64.0);"), image),
            Words{"hazard derivative 4"});
  EXPECT_EQ(findings_in(reading("if (at.x % 2 == 0) color = textureLod(image, gl_FragCoord.xy / 64.0, 0.0);"), image),
            Words());
}

TEST_F(Audit, FollowsAValueThroughBuffersToItsOwnFile) {
  file("lib.glsl", "\nfloat root(float x) { return sqrt(x); }\n");
  const std::string path = file("main.frag", R"(#version 330
#include "lib.glsl"
uniform sampler2D last; out vec4 color;
void main() { color = vec4(texelFetch(last, ivec2(gl_FragCoord.xy), 0).a, 0, 0, 1); color.a = root(gl_FragCoord.x / 48.0 - 0.25); })");
  EXPECT_EQ(findings_in(path, {"--frames", "2"}), Words{"hazard domain 2"});
  EXPECT_EQ(json.at("findings").at(0).at("file"), folder / "lib.glsl");
  EXPECT_EQ(json.at("findings").at(0).at("share"), 0.25);
}

TEST_F(Audit, ACommentAcceptsOneKindOnOneLine) {
  EXPECT_EQ(findings_in(toy("v = sqrt(p.x);  // glproof: accept unset, domain because it is hidden")),
            Words{"note domain 3"});
  EXPECT_EQ(findings_in(toy("/* glproof: accept domain */\r\nv = sqrt(p.x);")), Words{"note domain 4"});
  EXPECT_EQ(findings_in(toy("v = sqrt(p.x);  // glproof: accept unset")), Words{"hazard domain 3"});
  EXPECT_EQ(findings_in(toy("v = 0.0;  // glproof: accept domain\nv = sqrt(p.x);")), Words{"hazard domain 4"});
}

TEST_F(Audit, PrintsAsACompilerDoesAndMarksThePixels) {
  const std::string path = toy("v = sqrt(p.x);");
  const Outcome outcome = glproof({"audit", path, "--size", "16x8", "-o", folder / "where.png"});
  EXPECT_THAT(outcome.out,
              testing::StartsWith(
                  path + ":3: hazard: sqrt has a negative argument; 50% of the pixels can change [domain]\n    Write"));
  const shader::Pixels marked = native::load_pixels(folder / "where.png");
  EXPECT_GT(marked.at(0, 0).r, marked.at(0, 0).g + 0.5);
  EXPECT_EQ(marked.at(15, 0).r, marked.at(15, 0).g);
  EXPECT_EQ(glproof({"audit", path, "-o", path}).status, 2);
}

TEST_F(Audit, RefusesWithTheLine) {
  EXPECT_THAT(glproof({"audit", toy("while (v < 1.0) v *= 2.0;")}).err,
              HasSubstr("the loop at toy.frag:3 does not end"));
  EXPECT_THAT(glproof({"audit", toy("v = nothing;")}).err, HasSubstr("toy.frag:3: "));
  EXPECT_THAT(
      glproof({"audit",
               file("d.frag", "#version 400\nout vec4 c; void main() { c = vec4(sqrt(double(gl_FragCoord.x))); }")})
          .err,
      HasSubstr("numbers of 64 bits"));
}

}  // namespace
}  // namespace glproof::test
