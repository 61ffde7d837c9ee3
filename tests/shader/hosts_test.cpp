// What the readers of each host's format refuse, and what they make of what GL will not show.
#include <random>

#include "host/native/shader_files/npy.hpp"
#include "made_up_files.hpp"
#include "shader/model/images.hpp"
#include "shader/model/pack.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

const std::string image_pass = R"({"type": "image", "code": "void mainImage(out vec4 c, vec2 p) {}")";

std::string toy(const std::string& passes) { return R"({"renderpass": [)" + passes + "]}"; }

std::string toy_reading(const std::string& input) {
  return toy(image_pass + R"(, "inputs": [{"channel": 0, )" + input + "}]}");
}

TEST(Hosts, EachWrapperOfShadertoysGivesTheSamePipeline) {
  const std::string bare = toy(image_pass + '}');
  for (const std::string& wrapped : {'[' + bare + ']', R"({"Shader": )" + bare + '}', R"({"shaders": [)" + bare + "]}",
                                     "My shader\n```json\n" + bare + "\n```\n"})
    EXPECT_EQ(pack(pipeline_of(wrapped)), pack(pipeline_of(bare))) << wrapped;
}

TEST(Hosts, WhatCannotRunIsRefusedByName) {
  const std::string pass = R"("passes": [{"fragment": "b.frag")";
  for (const auto& [text, cause] :
       Texts{{toy(image_pass + R"(}, {"type": "sound", "code": ""})"), "cannot run its sound pass; --skip-pass sound"},
             {toy(image_pass + R"(}, {"type": "cubemap", "code": ""})"), "cubemap pass"},
             {toy(""), "no Image pass"},
             {'[' + toy("") + ',' + toy("") + ']', "it holds 2 shaders"},
             {R"({"Error": "Shader not found"})", "Shader not found"},
             {R"({"renderpass": [)", "not valid JSON"},
             {R"({"schema_version": 1})", "neither a pipeline"},
             {"\n/*{\"INPUTS\": [\n,]}*/", "line 3"},
             {R"(/*{"INPUTS": [{"NAME": "a", "TYPE": "text"}]}*/)", "no input of the type \"text\""},
             {R"(/*{"INPUTS": [], "IMPORTED": {"a": {"PATH": "gone.png"}}}*/)",
              "cannot find gone.png; give --texture a=FILE"},
             {R"(/*{"PASSES": [{"TARGET": "a", "WIDTH": "$nothing"}]}*/)", "cannot work out the WIDTH"},
             {"/*{\"INPUTS\": []}*/ varying vec2 left; void main() { left; }",
              "no varying left; give the right one with --vertex"},
             {"#ifdef PYRAMID_0\n#endif\nvoid main() {}", "glslViewer's pyramids"},
             {"uniform sampler2D photo;\n#ifdef BUFFER_0\n#endif\nvoid main() { photo; }", "--texture photo=FILE"},
             {R"({"pases": []})", R"(did you mean "passes"?)"},
             {'{' + pass + "}]}", "at passes[0]: nothing says what feeds the sampler s"},
             {R"({"buffers": {"dye": {}}, )" + pass + R"(, "inputs": {"s": "die"}}]})", R"(did you mean "dye"?)"},
             {R"({"buffers": {"s": {}}, )" + pass + R"(, "uniforms": {"gian": 1}}]})", R"(did you mean "gain"?)"},
             {R"({"buffers": {"s": {}, "s": {}}, )" + pass + "}]}", "stands twice"},
             {R"({"buffers": {"s": {"format": "rgba16"}, "t": {"format": "r8ui"}}, )" + pass + R"(, "output": "t"}]})",
              "t is r8ui, but its pass writes floats"},
             {R"({"buffers": {"s": {"format": "rg16g"}}, )" + pass + "}]}", "there is no format"},
             {R"({"buffers": {"s": {}, "t": {}}, )" + pass + R"(, "output": ["s", "t"]}]})",
              "has 1 output, and is given 2 buffers"},
             {R"({"buffers": {"s": {}}, )" + pass + R"(, "repeat": 0.5}]})", "a whole number from 1 to 4096"},
             {R"({"buffers": {"s": {}}, )" + pass + R"(, "repeat": 4096}, {"fragment": "b.frag"}]})",
              "limit of 4096 draws"},
             {R"({"passes": [{"fragment": "gone.frag"}]})", "cannot find gone.frag"}}) {
    EXPECT_THAT(refusal_of(text, {{"b.frag", "uniform sampler2D s; uniform float gain; void main() { s; }"}}),
                testing::AllOf(testing::StartsWith("a.frag:"), HasSubstr(cause)))
        << text;
  }
  EXPECT_EQ(refusal_of(toy(image_pass + R"(}, {"type": "sound", "code": ""})"), {}, {.skipped_passes = {"Sound"}}), "");
  std::string many = R"(/*{"PASSES": [{})";
  for (int i = 0; i < shader::max_passes; ++i) many += ", {}";
  EXPECT_THAT(refusal_of(many + "]}*/ void main() {}"), HasSubstr("limit of 64 passes"));
}

TEST(Hosts, AStandInIsOfTheSameKindAndIsNamedUntilATextureReplacesIt) {
  const std::string noise =
      toy_reading(R"("type": "texture", "filepath": "/media/a/f735bee5.png", "sampler": {"vflip": "false"})");
  const shader::Pipeline pipeline = pipeline_of(noise);
  EXPECT_THAT(pipeline.notes,
              Contains(HasSubstr("generated noise stands in for Shadertoy's texture; --texture iChannel0=FILE")));
  const shader::Pixels pixels = levels_of(pipeline.images.at(0), {8, 8}, false).at(0).pixels;
  EXPECT_EQ(pixels.size, (Size{256, 256}));
  for (int x = 0; x < 200; ++x) EXPECT_EQ(pixels.at(x + 37, 5 + 17).g, pixels.at(x, 5).r);

  const shader::Pipeline replaced = pipeline_of(noise, {}, {.textures = {{"iChannel0", "mine.png"}}});
  EXPECT_TRUE(replaced.notes.empty());
  EXPECT_EQ(replaced.images.at(0).pixels.at(0, 0), reference::Color(1));  // Without vflip, the file's top row is first.

  const auto levels = [](const std::string& type) {
    return levels_of(pipeline_of(toy_reading(R"("ctype": ")" + type + '"')).images.at(0), {8, 8}, true);
  };
  EXPECT_EQ(levels("cubemap").back().layers, 6);
  EXPECT_EQ(levels("volume").at(1).layers, 16);
  EXPECT_EQ(levels("keyboard").at(0).size(), (Size{256, 3}));
  EXPECT_EQ(levels("music").at(0).size(), (Size{512, 2}));
}

TEST(Hosts, SizesFollowFormulasCommentsAndInputs) {
  const std::string isf = R"isf(/*{"INPUTS": [{"NAME": "q", "TYPE": "float", "DEFAULT": 0.25}],
      "PASSES": [{"TARGET": "a", "WIDTH": "max(8.0,floor($WIDTH*$q))", "HEIGHT": 3}, {}]}*/ void main() {})isf";
  EXPECT_EQ(size_of(pipeline_of(isf).buffers[0], {102, 50}), (Size{25, 3}));
  EXPECT_EQ(size_of(pipeline_of(isf, {}, {.uniforms = {{"q", {0.01}}}}).buffers[0], {102, 50}), (Size{8, 3}));
  const auto buffers = pipeline_of(
                           "uniform sampler2D u_buffer0; // 0.5\nuniform sampler2D u_buffer1; // 7x9\nuniform "
                           "sampler2D u_buffer2; // the glow\n"
                           "#if defined(BUFFER_0) || defined(BUFFER_1) || defined(BUFFER_2)\n#endif\nvoid main() {}")
                           .buffers;
  EXPECT_EQ(size_of(buffers.at(0), {100, 50}), (Size{50, 25}));
  EXPECT_EQ(size_of(buffers.at(1), {100, 50}), (Size{7, 9}));
  EXPECT_EQ(size_of(buffers.at(2), {100, 50}), (Size{100, 50}));
}

TEST(Hosts, DamagedFilesAreReadOrRefusedAndNothingElse) {
  std::mt19937 random(2);
  int accepted = 0, refused = 0;
  for (
      const std::string& sample :
      {toy_reading(R"("type": "buffer", "id": "4dXGR8", "sampler": {"filter": "mipmap"})"),
       std::string(
           R"(/*{"INPUTS": [{"NAME": "i", "TYPE": "image"}], "PASSES": [{"TARGET": "a", "WIDTH": "$WIDTH/2"}]}*/ void main() { IMG_SIZE(i); })"),
       std::string(
           R"({"buffers": {"s": {"size": [4, 4]}}, "passes": [{"fragment": "b", "output": ["s"], "uniforms": {"u": [1]}}]})"),
       std::string("#if defined(BUFFER_0) && (1 << 2)\nlayout(location = 0) out vec4 c[1];\n#endif\nuniform struct { "
                   "int a; } s; void main() {}")}) {
    for (int i = 0; i < 400; ++i) {
      std::string text = sample;
      text.replace(random() % text.size(), random() % 6, sample.substr(random() % sample.size(), random() % 6));
      ++(refusal_of(text, {{"b", "uniform sampler2D s; uniform int u; void main() { s; }"}}).empty() ? accepted
                                                                                                     : refused);
    }
  }
  EXPECT_GT(accepted, 100);
  EXPECT_GT(refused, 100);
}

TEST(Hosts, TheSchemaTakesTheExampleAndNoMisspeltKey) {
  std::string example = read_file(source_path("examples/shaders/fluid/fluid.json"));
  std::erase(example, '\n');
  const Outcome verdicts = run({"/usr/bin/python3", source_path("tests/core/schema_verdicts.py"),
                                source_path("reports/schema/pipeline-v1.json")},
                               {}, example + "\n" + R"({"passes": [{"fragment": "a", "repaet": 2}]})" + "\n");
  EXPECT_THAT(verdicts.out, testing::StartsWith("10")) << verdicts.err;
}

TEST(Npy, KeepsEveryBitAndRefusesAPart) {
  std::mt19937 random(3);
  for (const shader::Channel channel : {shader::Channel::float32, shader::Channel::uint32, shader::Channel::int32}) {
    shader::Pixels pixels({3, 5}, channel);
    for (std::uint8_t& byte : pixels.data) byte = random();
    const std::string bytes = image::encode_npy(pixels);
    const shader::Pixels back = image::decode_npy(bytes);
    EXPECT_EQ(back.data, pixels.data);
    EXPECT_EQ(back.channel, channel);
    EXPECT_EQ(back.size, pixels.size);
    EXPECT_THAT(bytes, HasSubstr("'shape': (5, 3, 4)"));
    for (std::size_t size = 0; size < bytes.size(); ++size)
      EXPECT_THROW(image::decode_npy(bytes.substr(0, size)), InputError);
  }
}

}  // namespace
}  // namespace glproof::test
