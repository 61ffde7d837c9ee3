// Reading .shader_test files. No driver is needed.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <random>

#include "cases/format/case.hpp"
#include "cases/format/users_cases.hpp"
#include "core/base/error.hpp"

namespace glproof::test {
namespace {

using boost::replace_all_copy;
using cases::read_case;
using testing::ElementsAre;
using testing::ThrowsMessage;

const std::string sound_case = R"([require]
GLSL >= 1.30
GL_ARB_texture_rg
SIZE 8 4

[vertex shader passthrough]
[fragment shader]
uniform vec2 v;
void main() { gl_FragColor = v.xyxy; }

[vertex data]
piglit_vertex/float/2 m[1]/float/mat3/2
0 1  2 3 4

[test]
uniform vec2 v 0.5 0x3e800000  # 0.25
uniform uint u 0xffffffff
draw rect -1 -1 2 2
relative probe rgb (0.5, 0.5) (0.5, 0.25, 0.5)
)";

void expect_sound(const std::string& text) {
  const cases::Case read = read_case(text, "a");
  EXPECT_EQ(read.unsupported, "");
  EXPECT_EQ(read.requirements.glsl, spec::GlslVersion{130});
  EXPECT_EQ(read.requirements.size, (Size{8, 4}));
  EXPECT_THAT(read.requirements.extensions, ElementsAre("GL_ARB_texture_rg"));
  ASSERT_EQ(read.stages.size(), 2);
  EXPECT_THAT(read.stages[1].source, testing::StartsWith("uniform vec2 v;\n"));
  EXPECT_EQ(read.vertex_data.columns.at(1).location_offset, 5);
  EXPECT_THAT(read.vertex_data.rows, ElementsAre(ElementsAre(0, 1, 2, 3, 4)));
  ASSERT_EQ(read.commands.size(), 4);
  EXPECT_THAT(read.commands[0].numbers, ElementsAre(0.5, 0.25));
  EXPECT_THAT(read.commands[1].numbers, ElementsAre(4294967295));
  EXPECT_EQ(read.commands[3].verb, cases::Verb::probe_relative_pixel);
  EXPECT_THAT(read.commands[3].numbers, ElementsAre(0.5, 0.5, 0.5, 0.25, 0.5));
}

TEST(CaseFormat, AFileAsPeopleSaveItReadsLikeACleanOne) {
  expect_sound(sound_case);
  expect_sound("My test\n\n" + sound_case + "\n\n");
  expect_sound(sound_case.substr(0, sound_case.size() - 1));
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{{"\n", "\r\n"},
                                                                                 {"\n", "\r"},
                                                                                 {"\n[", "\n  ["},
                                                                                 {"[test]", "[Test] "},
                                                                                 {"GLSL >= ", "glsl>="},
                                                                                 {"draw rect ", "\tDRAW\tRect  "}}) {
    SCOPED_TRACE(to);
    expect_sound(replace_all_copy(sound_case, from, to));
  }
}

TEST(CaseFormat, AMistakeNamesTheFileAndTheLine) {
  for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
           {"1.30", "one", "a:2: expected a version such as 1.30"},
           {"GLSL >= 1.30", "", "a:6: a shader needs a line such as GLSL >= 1.10 in [require], above it"},
           {"SIZE 8 4", "SIZE 8 99999", "a:4: expected SIZE WIDTH HEIGHT, each from 1 to 4096"},
           {"[test]", "[test", "a:15: the name of this section lacks its ]"},
           {"2 3 4", "2 3", "a:13: this vertex has fewer numbers than the headings name"},
           {"v 0.5", "v 0,5", "a:16: expected a number, found \"0,5\""},
           {"0xffffffff", "1.5", "a:17: expected a whole number, found \"1.5\""},
           {"-1 -1 2 2", "-1 -1 2", "a:18: \"draw rect\" needs 4 arguments, and has 3"},
           {"(0.5, 0.25,", "(0,5, 0,25,", "a:19: \"relative probe rgb\" needs 5 arguments, and has 7"},
           {"draw rect -1 -1 2 2", "draw arrays GL_POINTS 0 2",
            "a:18: this draws past the 1 vertices of [vertex data]"},
           {sound_case, "void main() {}", "a: no shader case, since it has no section such as [fragment shader]"}}) {
    const std::string text = replace_all_copy(sound_case, from, to);
    EXPECT_THAT([&] { read_case(text, "a"); }, ThrowsMessage<InputError>(message));
  }
  EXPECT_THAT([] { read_case(std::string(cases::max_case_bytes + 1, '\n'), "a"); },
              ThrowsMessage<InputError>("a: a case may have at most 16 MiB"));
}

TEST(CaseFormat, WhatIsNotSupportedIsNamed) {
  for (const auto& [from, to, name] : std::vector<std::array<std::string, 3>>{
           {"draw rect -1 -1 2 2", "ssbo 0 64", "line 18: glproof does not support the command \"ssbo\""},
           {"draw rect -1 -1 2 2", "texture rgbw 0 (4, 4) GL_R16F", "the command \"texture rgbw GL_R16F\""},
           {"draw rect -1 -1 2 2", "texture rgbw 3D 0", "the command \"texture rgbw 3D\""},
           {"draw rect -1 -1 2 2", "clear depth 1", "the command \"clear depth\""},
           {"uniform uint", "uniform int64_t", "the type of uniform \"int64_t\""},
           {"[fragment shader]", "[fragment program]", "the section \"[fragment program]\""},
           {"SIZE 8 4", "SSO ENABLED", "the requirement \"SSO ENABLED\""}}) {
    EXPECT_THAT(read_case(replace_all_copy(sound_case, from, to), "a").unsupported, testing::EndsWith(name));
  }
}

TEST(CaseFormat, ADamagedFileIsReadOrRefusedCleanly) {
  std::mt19937 random(1);
  int refused = 0;
  constexpr int trials = 5000;
  for (int trial = 0; trial < trials; ++trial) {
    std::string text = sound_case;
    for (int edit = 0; edit < 3; ++edit) {
      const std::string piece = sound_case.substr(random() % sound_case.size(), random() % 4);
      text.replace(random() % text.size(), random() % 6, random() % 8 == 0 ? std::string(1, random()) : piece);
    }
    try {
      for (const cases::Command& command : read_case(text, "a").commands)
        EXPECT_TRUE(command.verb != cases::Verb::uniform || std::ssize(command.numbers) == command.type.components());
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::StartsWith("a:"));
      ++refused;
    }
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(trials / 10), testing::Lt(trials)));
}

TEST(CaseNames, EqualStemsGetTheFoldersThatTellThemApart) {
  std::vector<std::string> names;
  for (const cases::UsersCase& each :
       cases::name_cases(std::vector<std::string>{"/p/a/x/same.shader_test", "/p/b/x/same.shader_test",
                                                  "/p/c/same.shader_test", "/p/a/v1.2.shader_test", "bare"}))
    names.push_back(each.name);
  EXPECT_THAT(names, ElementsAre("a/x/same", "b/x/same", "bare", "c/same", "v1.2"));
  EXPECT_THROW(cases::name_cases(std::vector<std::string>{"/p/a.shader_test", "/p/a.txt"}), InputError);
}

}  // namespace
}  // namespace glproof::test
