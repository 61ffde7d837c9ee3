#include "shader/source.hpp"

#include <gmock/gmock.h>

#include "core/base/error.hpp"
#include "shader/results.hpp"

namespace glproof::test {
namespace {

using shader::Source;
using testing::HasSubstr;

const spec::GlslVersion glsl120{120, false}, glsl330{330, false};

TEST(Source, HowAFileWasSavedChangesNoCodeAndNoLine) {
  const std::string clean = "\n#version 330 core\nout vec4 c;\nvoid main() { c = vec4(1); }\n\n";
  for (const char* saved :
       {"\r\n#version 330 core\r\nout vec4 c;\r\nvoid main() { c = vec4(1); }\r\n\r\n",
        "\r#version 330 core\rout vec4 c;\rvoid main() { c = vec4(1); }\r\r",
        "```glsl\n  # version 330 core // \xe9t\xe9\nout vec4 c;  \nvoid main() { c = vec4(1); }\n```",
        "/* #version 100 mainImage\n*/#version 330 core\nout vec4 c;\nvoid main() { c = vec4(1); }\n// end"}) {
    EXPECT_EQ(Source(saved).fragment_shader(glsl330), Source(clean).fragment_shader(glsl330)) << saved;
    EXPECT_EQ(Source(saved).own_version(), glsl330);
  }
  EXPECT_THAT(Source(clean).fragment_shader(glsl330), testing::StartsWith("#version 330 core\n"));
  EXPECT_THAT(Source(clean).fragment_shader({300, true}), testing::StartsWith("#version 300 es\n"));
}

TEST(Source, InputsAreDeclaredByTheVertexShaderAndParametersAreNot) {
  const Source source(
      "layout(location = 2) in highp vec2 uv, st; float f(in vec2 p); uniform vec2 u;\n"
      "float f(in vec2 p) { vec2 q; return 0.0; } void main() {}");
  EXPECT_THAT(source.vertex_shader(glsl330),
              HasSubstr("layout ( location = 2 ) out vec2 st;\nlayout ( location = 2 ) out vec2 uv;\nvoid"));
  EXPECT_THAT(Source("varying vec4 v; void main() {}").vertex_shader(glsl120), HasSubstr("varying vec4 v;"));
}

TEST(Source, EachVendorsLogPointsAtTheUsersLine) {
  const Source source("\n\nvoid mainImage(out vec4 c, vec2 p) { oops; }\n\n");
  const std::string whole = source.fragment_shader(glsl330);
  const std::string line = std::to_string(std::count(whole.begin(), whole.begin() + whole.find("oops"), '\n') + 1);
  for (const std::string& log :
       {"0:" + line + "(5): error: oops", "0(" + line + ") : error: oops", "error: 0:" + line + ": oops\r\n"}) {
    const std::string detail = source.rejection(log, glsl330);
    EXPECT_TRUE(shader::is_rejection(detail));
    EXPECT_EQ(shader::rejection_lines(detail, "a.frag").back(), "a.frag:3: error: oops") << log;
  }
}

TEST(Source, WhatIsNoShaderIsRefusedWithTheCause) {
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"", "no main or mainImage"},
           {"// void main() {}", "no main or mainImage"},
           {std::string("v\0o\0", 4), "zero byte"},
           {"\n\n/* void main() {}", "line 3: this comment never ends"},
           {"#version 200\nvoid main() {}", "there is no #version 200"},
           {"#version 330\nvoid main() {}\n#version 330\nvoid main() {}", "two #version lines"},
           {std::string(shader::max_source_bytes + 1, ' '), "limit of 1 MiB"}}) {
    EXPECT_THAT([text = text] { return Source(text, "a.frag"); },
                testing::ThrowsMessage<InputError>(testing::AllOf(testing::StartsWith("a.frag: "), HasSubstr(cause))));
  }
}

TEST(Source, ANameHoldsNoPathAndNothingThatAFilterWouldRead) {
  EXPECT_EQ(shader::name_for("/home/me/My Blur [2].frag"), "my-blur--2-");
  EXPECT_EQ(shader::name_for("-"), "unnamed");
}

}  // namespace
}  // namespace glproof::test
