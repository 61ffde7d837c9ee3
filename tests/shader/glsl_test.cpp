// Plain GLSL: its text, its includes, and what feeds it.
#include <fmt/format.h>

#include <random>

#include "made_up_files.hpp"
#include "shader/model/formula.hpp"
#include "shader/model/log.hpp"
#include "shader/model/pack.hpp"
#include "shader/model/uniforms.hpp"
#include "shader/results.hpp"

namespace glproof::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const spec::GlslVersion glsl330{330, false};

/// FILE:LINE of the first line of the fragment shader that holds the text.
std::string place_of(const shader::Pipeline& pipeline, const std::string& text) {
  const shader::Code& code = pipeline.passes.back().fragment;
  const std::string source = code.source(glsl330);
  const auto line = std::count(source.begin(), source.begin() + source.find(text), '\n') + 1;
  const shader::Place place = code.place_of(static_cast<int>(line));
  return pipeline.files.at(place.file).path + ':' + std::to_string(place.line);
}

TEST(Glsl, HowAFileWasSavedChangesNoCodeAndNoLine) {
  const shader::Code clean =
      pipeline_of("\n#version 330 core\nout vec4 c;\nvoid main() { c = vec4(1); }\n\n").passes[0].fragment;
  for (const char* saved :
       {"\r\n#version 330 core\r\nout vec4 c;\r\nvoid main() { c = vec4(1); }\r\n\r\n",
        "\r#version 330 core\rout vec4 c;\rvoid main() { c = vec4(1); }\r\r",
        "```glsl\n  # version 330 core // \xe9t\xe9\nout\xc2\xa0vec4 c;  \nvoid main() { c = vec4(1); }\n```",
        "/* #version 100 mainImage\n*/#version 330 core\nout vec4 c;\nvoid main() { c = vec4(1); }\n// end "
        "\\\nstill"}) {
    const shader::Code code = pipeline_of(saved).passes[0].fragment;
    EXPECT_EQ(code.source(glsl330), clean.source(glsl330)) << saved;
    EXPECT_EQ(code.places, clean.places) << saved;
  }
  EXPECT_THAT(clean.source(glsl330), StartsWith("#version 330 core\n"));
  EXPECT_THAT(clean.source({300, true}), StartsWith("#version 300 es\n"));
}

TEST(Glsl, EachVendorsLogPointsAtTheUsersLine) {
  const shader::Pipeline pipeline =
      pipeline_of("#define A 1 + \\\n 2\n\n#line 90\nvoid mainImage(out vec4 c, vec2 p) { oops; }\n");
  const shader::Code& code = pipeline.passes[0].fragment;
  const std::string whole = code.source(glsl330);
  const std::string line = std::to_string(std::count(whole.begin(), whole.begin() + whole.find("oops"), '\n') + 1);
  for (const std::string& log :
       {"0:" + line + "(5): error: oops", "0(" + line + ") : error: oops", "error: 0:" + line + ": oops\r\n"})
    EXPECT_THAT(shader::log_text(read_log(pipeline, code, log)), ElementsAre("a.frag:5: error: oops")) << log;
}

TEST(Glsl, IncludesAreFoundBesideTheIncluderAndThenInTheGivenFolders) {
  const shader::Pipeline pipeline = pipeline_of(
      "#extension GL_GOOGLE_include_directive : enable\n#include \"lib/one.glsl\"\n#ifdef NEVER\n#include "
      "\"absent\"\n#endif\n"
      "#include <far.glsl>\nvoid main() { last; }",
      {{"lib/one.glsl", "#include \"../two.glsl\"\n#include \"./../two.glsl\"\nfirst"},
       {"two.glsl", "#pragma once\n\nsecond"},
       {"there/far.glsl", "third"}},
      {.include_dirs = {"there"}});
  EXPECT_EQ(place_of(pipeline, "first"), "lib/one.glsl:3");
  EXPECT_EQ(place_of(pipeline, "second"), "two.glsl:3");
  EXPECT_EQ(place_of(pipeline, "third"), "there/far.glsl:1");
  EXPECT_EQ(place_of(pipeline, "last"), "a.frag:7");
  const std::string& text = pipeline.passes[0].fragment.text;
  EXPECT_EQ(text.find("second"), text.rfind("second"));
  EXPECT_THAT(text, Not(HasSubstr("include")));
}

TEST(Glsl, AnIncludeCycleIsAnErrorUnlessAGuardEndsIt) {
  const std::string main = "#include \"b\"\nvoid main() {}";
  EXPECT_THAT(refusal_of(main, {{"b", "#include \"c\""}, {"c", "\n#include \"b\""}}),
              HasSubstr("c:2: an include cycle: b includes c includes b"));
  EXPECT_EQ(refusal_of(main, {{"b", "#ifndef B\n#define B\n#include \"c\"\n#endif"}, {"c", "#include \"b\""}}), "");
}

TEST(Glsl, LimitsEndWhatWouldGrowWithoutEnd) {
  Texts deep, doubling;
  std::string macros;
  for (int i = 0; i < 40; ++i) {
    const std::string here = std::to_string(i), next = std::to_string(i + 1), include = "#include \"" + next + "\"\n";
    deep[here] = include;
    doubling[here] = i < 20 ? include + include : "";
    macros += fmt::format("#define M{0} M{1} M{1}\n", here, next);
  }
  const std::string main = "#include \"0\"\nvoid main() {}";
  EXPECT_THAT(refusal_of(main, deep), HasSubstr("deeper than the limit of 32"));
  EXPECT_THAT(refusal_of(main, doubling), HasSubstr("limit of 4096 includes"));
  EXPECT_THAT(refusal_of(main, {{"0", "#include \"1\"\n#include \"1\"\n#include \"1\"\n#include \"1\""},
                                {"1", std::string(1 << 20, ' ')}}),
              HasSubstr("limit of 4 MiB"));
  EXPECT_EQ(refusal_of(macros + "void main() { M0 }"), "");
}

TEST(Glsl, WhatCannotRunIsRefusedByName) {
  for (const auto& [text, cause] :
       Texts{{"", "no main or mainImage"},
             {"// void main() {}", "no main or mainImage"},
             {"#ifdef FRAGMENT\nvoid main() {}\n#endif", "--define"},
             {std::string("v\0o\0", 4), "zero byte"},
             {std::string("\x03\x02\x23\x07\0", 5), "SPIR-V"},
             {"\n\n/* void main() {}", "line 3: this comment never ends"},
             {"#version 200\nvoid main() {}", "there is no #version 200"},
             {"#version 330\nvoid main() {}\n#version 330\nvoid main() {}", "two #version lines"},
             {std::string(shader::max_source_bytes + 1, ' '), "limit of 1 MiB"},
             {"#include \"gone.glsl\"",
              "a.frag:1: cannot find gone.glsl beside this file; give its folder with --include-dir"},
             {"float4 main(float2 p : TEXCOORD0) : SV_Target { return 1; }", "HLSL"},
             {"@fragment fn main() -> @location(0) vec4f { return vec4f(1); }", "WGSL"},
             {"shader_type canvas_item; void fragment() {}", "Godot"},
             {"//!HOOK MAIN\nvec4 hook() { return vec4(1); }", "mpv"},
             {"layout(local_size_x = 8) in; void main() {}", "compute shader"},
             {"void main() { gl_Position = vec4(0); }", "--vertex"},
             {"vec2 mainSound(int s, float t) { return vec2(0); }", "sound pass"},
             {"uniform Lights { vec4 a; }; void main() {}", "uniform block Lights"},
             {"uniform sampler2DArray s; void main() { s; }", "sampler2DArray s"},
             {"uniform sampler2D a, b; void main() { a; b; }", "samplers a, b; give --texture"},
             {"void mainImage(out vec4 c, vec2 p) { iChannel0; iChannel2; }", "iChannel0, iChannel2; give --texture"},
             {"varying vec2 vL, vR; void main() { vL; vR; }", "varyings vL, vR; give its vertex shader with --vertex"},
             {"flat in int id; void main() { id; }", "--vertex"},
             {"uniform usampler2D s; void main() { s; }", "holds floats"}}) {
    EXPECT_THAT(refusal_of(text), AllOf(StartsWith("a.frag:"), HasSubstr(cause))) << text.substr(0, 80);
  }
}

TEST(Glsl, OnlyWhatIsUsedAndSwitchedOnNeedsFeeding) {
  const std::string text = R"(
#define IN varying
uniform sampler2D previous, unused;
IN highp vec2 uv, spare;
float f(in vec2 p);
#if LEVEL * 2 > 3 && !defined(OFF) || 0
uniform sampler2D detail;
#endif
void main() { previous; uv; detail; })";
  const shader::Pass pass = pipeline_of(text).passes[0];
  ASSERT_EQ(pass.inputs.size(), 1);
  EXPECT_EQ(pass.inputs[0].source, shader::Source{});
  EXPECT_THAT(pass.vertex.text, AllOf(HasSubstr("vec2 uv;"), HasSubstr("vec2 spare;"), Not(HasSubstr("vec2 p;"))));
  EXPECT_THAT(refusal_of(text, {}, {.defines = {{"LEVEL", "2"}}}), HasSubstr("previous, detail"));
  EXPECT_EQ(refusal_of(text, {}, {.defines = {{"LEVEL", "2"}, {"OFF", ""}}}), "");
  EXPECT_EQ(refusal_of(text, {}, {.textures = {{"detail", "x.png"}}, .defines = {{"LEVEL", "2"}}}), "");
  EXPECT_EQ(refusal_of(text, {}, {.textures = {{"detail", "@previous"}}, .defines = {{"LEVEL", "2"}}}), "");
}

TEST(Glsl, AnOptionThatNamesNothingGetsTheNearestName) {
  const std::string text = "uniform float gain; uniform sampler2D photo; void main() { photo; }";
  const auto unmatched = reading_of(text, {}, {.uniforms = {{"gian", {1}}}, .textures = {{"foto", "x"}}}).unmatched;
  EXPECT_THAT(unmatched.at("--uniform gian"), HasSubstr("Did you mean gain?"));
  EXPECT_THAT(unmatched.at("--texture foto"), HasSubstr("Did you mean photo?"));
  EXPECT_THAT(refusal_of(text, {}, {.uniforms = {{"gain", {1, 2}}}}), HasSubstr("holds 1 number, and is given 2"));
}

TEST(Glsl, UniformsGetTheirValuesByName) {
  const shader::Pipeline pipeline = pipeline_of(
      "#define N 2\nuniform vec2 w[N + 1]; uniform float own = 2.0, lost; uniform vec4 iDate; void main() {}", {},
      {.uniforms = {{"w", {1, 2, 3, 4}}, {"w[0]", {9, 8}}}});
  const auto value = [&](const char* name, int count) {
    return uniform_value(pipeline, pipeline.passes[0], name, count, {8, 8}, {.time = 2});
  };
  EXPECT_THAT(value("w[0]", 2)->numbers, ElementsAre(9, 8));
  EXPECT_THAT(value("w[1]", 2)->numbers, ElementsAre(3, 4));
  EXPECT_FALSE(value("w[2]", 2));
  EXPECT_FALSE(value("lost", 1));
  EXPECT_TRUE(value("own", 1)->numbers.empty());
  EXPECT_THAT(value("iDate", 4)->numbers, ElementsAre(2025, 5, 15, 36572));
}

TEST(Glsl, ANameHoldsNoPathAndNothingThatAFilterWouldRead) {
  EXPECT_EQ(shader::name_for("/home/me/My Blur [2].frag"), "my-blur--2-");
  EXPECT_EQ(shader::name_for("-"), "unnamed");
  EXPECT_EQ(shader::name_for("波.frag"), "波");
  EXPECT_NE(shader::name_for("\xe9.frag"), shader::name_for("\xe8.frag"));
}

TEST(Formula, AgreesWithArithmeticDoneHere) {
  std::mt19937 random(1);
  const auto none = [](std::string_view) { return shader::unknown_number; };
  for (int i = 0; i < 500; ++i) {
    const int a = random() % 50, b = random() % 50, c = 1 + random() % 9;
    const auto text = [](int number) { return std::to_string(number); };
    EXPECT_EQ(
        evaluate(text(a) + '-' + text(b) + '/' + text(c) + "-1<" + text(c) + "<<1", none, shader::Arithmetic::whole),
        a - b / c - 1 < c << 1);
    EXPECT_DOUBLE_EQ(shader::evaluate("max(floor(" + text(a) + "*.5),-(" + text(b) + "+1e-1))/" + text(c), none),
                     std::floor(a * 0.5) / c);
  }
  EXPECT_EQ(shader::evaluate("x && 0", none), 0);
  for (const std::string& bad :
       {std::string("x && 1"), std::string("1 +"), std::string("(1"), std::string("1 2"), std::string(9999, '(')})
    EXPECT_TRUE(std::isnan(shader::evaluate(bad, none))) << bad.substr(0, 20);
}

TEST(Pack, KeepsAllButThePathsAndRefusesAPart) {
  const shader::Pipeline pipeline = pipeline_of(
      "#version 330 core\n#include \"secret/b\"\nuniform float time; uniform sampler2D s; void main() { s; }",
      {{"secret/b", "out uvec4 c;"}}, {.textures = {{"s", "x.png"}}, .image = "y.png"});
  const std::string bytes = pack(pipeline);
  const shader::Pipeline back = shader::unpack(bytes);
  EXPECT_EQ(pack(back), bytes);
  EXPECT_EQ(back.passes[0].fragment.source(glsl330), pipeline.passes[0].fragment.source(glsl330));
  EXPECT_EQ(back.passes[0].uniforms.at("time").meaning, shader::Uniform::Meaning::time);
  EXPECT_EQ(back.buffers[0].format, "rgba32ui");
  EXPECT_EQ(back.images.at(0).pixels.at(0, 1), reference::Color(1));
  EXPECT_THAT(bytes, Not(HasSubstr("secret")));
  for (std::size_t size = 0; size < bytes.size(); size += 7)
    EXPECT_THROW(shader::unpack(bytes.substr(0, size)), InputError);
}

}  // namespace
}  // namespace glproof::test
