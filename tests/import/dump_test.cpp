#include <boost/algorithm/string.hpp>
#include <random>

#include "samples.hpp"

namespace glproof::import {
namespace {

using boost::replace_all_copy;
using testing::ElementsAre;
using testing::Optional;
using testing::Pair;

TEST(Glxinfo, KeepsEachProfileApart) {
  const auto reports = convert(glxinfo_sample).reports;
  ASSERT_EQ(reports.size(), 1);
  EXPECT_EQ(reports[0].source, "glxinfo");
  const auto& contexts = reports[0].contexts;
  ASSERT_EQ(contexts.size(), 3);
  EXPECT_EQ(contexts[0].api, Api::gl_core);
  EXPECT_THAT(contexts[0].extensions, Optional(ElementsAre("GL_ARB_core_one", "GL_ARB_core_two", "GL_ARB_core_three")));
  EXPECT_THAT(contexts[0].limits, ElementsAre(Pair("GL_MAX_DRAW_BUFFERS", 8), Pair("GL_MAX_TEXTURE_SIZE", 16384),
                                              Pair("GL_MAX_VIEWPORT_DIMS", 8192)));
  EXPECT_EQ(contexts[1].api, Api::gl_compat);
  EXPECT_EQ(contexts[1].glsl_version, "1.30");
  EXPECT_THAT(contexts[1].extensions, Optional(ElementsAre("GL_ARB_old_one", "GL_ARB_old_two")));
  EXPECT_TRUE(contexts[1].limits.empty());
  EXPECT_EQ(contexts[2].api, Api::gles);
  EXPECT_EQ(contexts[2].renderer, "Rocket 9");
  EXPECT_THAT(converted_json(glxinfo_sample), testing::Not(testing::HasSubstr("secret-host")));
}

TEST(Glxinfo, ReadsTheSameHoweverItWasPasted) {
  const std::string& dump = glxinfo_sample;
  const auto each_line = [&](const std::string& prefix) {
    return prefix + replace_all_copy(dump, "\n", "\n" + prefix);
  };
  for (const std::string& pasted : {
           replace_all_copy(dump, "\n", "\r\n"),
           replace_all_copy(dump, "\n", "\n\n"),
           replace_all_copy(dump, "    ", ""),
           replace_all_copy(dump, "    ", "\u00a0\u00a0 \u00a0"),
           "\xef\xbb\xbf" + dump.substr(dump.find("OpenGL vendor")),
           "me@box:~$ glxinfo | grep \"OpenGL version string:\"\n" + dump + "me@box:~$ ",
           "OpenGL version: 4.6, I think {\"a\": 1}\n```text\n" + dump + "```\nGL_ARB_other is missing, why?\n",
           "[code]" + dump.substr(dump.find("OpenGL vendor"), dump.find("\n\n2 GLX") - dump.find("OpenGL vendor")) +
               "[/code]",
           each_line("> "),
           replace_all_copy(dump, "OpenGL", "\x1b[01;31m\x1b[KOpenGL\x1b[m\x1b[K"),
           each_line("2027-01-02T10:00:00.123Z "),
       }) {
    EXPECT_EQ(converted_json(pasted), converted_json(dump)) << pasted;
  }
}

TEST(Glxinfo, AnAbsentOrShortenedListIsUnknown) {
  const std::string head = "OpenGL renderer string: R\nOpenGL version string: 2.1\n";
  for (const char* tail :
       {"", "OpenGL extensions:\n", "OpenGL extensions:\n  GL_ARB_a, GL_ARB_b,\n",
        "OpenGL extensions:\n  GL_ARB_a,\n  [snip]\n", "OpenGL extensions:\n  GL_ARB_a\n  ...\n",
        "OpenGL extensions:\n  GL_ARB_a,\n  [...]\n  GL_ARB_z\n", "OpenGL extensions: GL_ARB_a ...\n",
        "OpenGL ES profile extensions:\n  GL_OES_of_another_context\n"}) {
    EXPECT_EQ(convert(head + tail).reports.at(0).contexts.at(0).extensions, std::nullopt) << tail;
  }
  EXPECT_THAT(convert(head + "OpenGL extensions:\n  GL_ARB_a,\n").notes, ElementsAre(testing::HasSubstr("cut short")));
}

TEST(Glxinfo, TwoDumpsInOneTextAreTwoReports) {
  const auto reports =
      convert(glxinfo_sample + "And the other card:\n" + replace_all_copy(glxinfo_sample, "Rocket 9", "llvmpipe"))
          .reports;
  ASSERT_EQ(reports.size(), 2);
  EXPECT_FALSE(reports[0].contexts.at(2).software);
  EXPECT_TRUE(reports[1].contexts.at(2).software);
}

TEST(Eglinfo, GivesAReportForEachDevice) {
  const auto reports = convert(R"(GBM platform:
EGL API version: 1.5
OpenGL core profile vendor: Acme
OpenGL core profile renderer: Rocket 9
OpenGL core profile version: 4.6 (Core Profile) Mesa 24.0.1
OpenGL core profile shading language version: 4.60
OpenGL core profile extensions:
    GL_ARB_one, GL_ARB_two
OpenGL compatibility profile vendor: Acme
OpenGL compatibility profile renderer: Rocket 9
OpenGL compatibility profile version: 4.6 (Compatibility Profile) Mesa 24.0.1
Device #1:
EGL extensions string:
    EGL_KHR_fence_sync
OpenGL ES profile vendor: Mesa
OpenGL ES profile renderer: softpipe
OpenGL ES profile version: OpenGL ES 3.1 Mesa 24.0.1
)")
                           .reports;
  ASSERT_EQ(reports.size(), 2);
  EXPECT_EQ(reports[0].source, "eglinfo");
  EXPECT_THAT(reports[0].contexts.at(0).extensions, Optional(ElementsAre("GL_ARB_one", "GL_ARB_two")));
  EXPECT_EQ(reports[0].contexts.at(1).api, Api::gl_compat);
  EXPECT_EQ(reports[1].contexts.at(0).renderer, "softpipe");
}

TEST(Wflinfo, TellsTheApiFromTheVersionAndTheExtensions) {
  const auto api = [](const std::string& version, const std::string& extensions) {
    return convert("Waffle api: gl\nOpenGL renderer string: R\nOpenGL version string: " + version +
                   "\nOpenGL extensions: " + extensions)
        .reports.at(0)
        .contexts.at(0)
        .api;
  };
  EXPECT_EQ(api("4.6.0 NVIDIA 550.1", "GL_ARB_sync GL_KHR_debug"), Api::gl_core);
  EXPECT_EQ(api("4.6.0 NVIDIA 550.1", "GL_ARB_compatibility GL_KHR_debug"), Api::gl_compat);
  EXPECT_EQ(api("2.1 Mesa 20.0", "GL_ARB_sync"), Api::gl_compat);
  EXPECT_EQ(api("OpenGL ES-CM 1.1 Mesa", "GL_OES_one"), Api::gles1);
}

TEST(Dump, NamesWhatIsMissing) {
  EXPECT_THAT([] { convert("OpenGL version string: 4.6\n"); }, refuses_with("without the renderer"));
  EXPECT_THAT([] { convert("OpenGL renderer string: R\n"); }, refuses_with("OpenGL version string"));
  EXPECT_THAT([] { convert("EGL API version: 1.5\n"); }, refuses_with("mesa-utils 9.0"));
  EXPECT_TRUE(convert("Dear all,\n").reports.empty());
}

TEST(Convert, DamagedTextGivesReportsOrAnInputError) {
  std::mt19937 random(5);
  int converted = 0, refused = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string text = round % 2 == 0 ? glxinfo_sample : gpuinfo_sample;
    for (int edit = 0; edit < 3; ++edit) {
      text.replace(random() % text.size(), random() % 40, random() % 3 + 1, static_cast<char>(random()));
    }
    try {
      for (const report::Report& report : convert(text).reports) {
        const std::string stored = report::dump_json(report::encode(report));
        EXPECT_FALSE(report::decode<report::Report>(report::parse_json(stored)).contexts.at(0).version.empty());
        ++converted;
      }
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(converted, 100);
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace glproof::import
