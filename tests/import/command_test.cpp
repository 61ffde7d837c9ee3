#include <boost/algorithm/string.hpp>

#include "analysis/store/store.hpp"
#include "host/native/system/files.hpp"
#include "samples.hpp"
#include "support/support.hpp"

namespace glproof::import {
namespace {

using testing::HasSubstr;

std::vector<std::filesystem::path> files_in(const std::string& store) {
  return report::find_reports(std::vector<std::filesystem::path>{store});
}

TEST(Command, ImportsTheGoodFilesAndNamesTheBad) {
  const test::Folder folder;
  write_file(folder / "in/good.txt", glxinfo_sample);
  write_file(folder / "in/deep/good", gpuinfo_sample);
  write_file(folder / "in/bad.json", gpuinfo_sample.substr(0, 300));
  const test::Outcome outcome = test::glproof({"import", folder / "in", folder / "gone.txt", "-o", folder / "store"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("bad.json: not valid JSON"));
  EXPECT_THAT(outcome.err, HasSubstr("gone.txt: cannot read"));
  EXPECT_EQ(files_in(folder / "store").size(), 2);
}

TEST(Command, AddsNothingTheSecondTimeButKeepsAnotherSubmission) {
  const test::Folder folder;
  write_file(folder / "a.json", gpuinfo_sample);
  write_file(folder / "b.json", boost::replace_all_copy(gpuinfo_sample, "2019", "2020"));
  write_file(folder / "LICENSE", "Do as you like.");
  const test::Words import{"import", folder.path(), "-o", folder / "store"};
  EXPECT_THAT(test::glproof(import).out, HasSubstr("2 added, 0 already there"));
  const test::Outcome again = test::glproof(import);
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.out, HasSubstr("0 added, 2 already there"));
  EXPECT_THAT(test::glproof({"import", "-o", folder / "store"}, {}, gpuinfo_sample).out,
              HasSubstr("0 added, 1 already"));
}

TEST(RealTools, GlxinfoAndWflinfoAgree) {
  const auto core_of = [](const test::Words& command) {
    return convert(test::run(command, test::driver::llvmpipe()).out).reports.at(0).contexts.at(0);
  };
  const test::Words wflinfo{"wflinfo", "-p", "surfaceless_egl", "-a", "gl", "--profile", "core", "-V", "3.3", "-v"};
  test::Words wflinfo_json = wflinfo;
  wflinfo_json.insert(wflinfo_json.end(), {"--format", "json"});
  const report::Context glx = core_of({"xvfb-run", "-a", "glxinfo", "-l"});
  EXPECT_GE(glx.limits.at("GL_MAX_TEXTURE_SIZE"), 4096);
  for (const report::Context& other : {core_of(wflinfo), core_of(wflinfo_json)}) {
    EXPECT_EQ(other.api, Api::gl_core);
    EXPECT_EQ(other.version, glx.version);
    EXPECT_THAT(other.extensions.value(), testing::UnorderedElementsAreArray(glx.extensions.value()));
  }
}

TEST(PublicData, GivesTheKnownCounts) {
  const std::filesystem::path data = test::source_path("../shared/data");
  if (!exists(data)) GTEST_SKIP() << "the public reports are not in ../shared/data";
  const test::Folder folder;
  ASSERT_EQ(test::run({"tar", "-xf", data / "gpuinfo.tar.xz", "-C", folder.path()}).status, 0);
  EXPECT_THAT(test::glproof({"import", folder / "gpuinfo", "-o", folder / "phones"}).out, HasSubstr("5555 added"));
  EXPECT_THAT(test::glproof({"import", data / "glxinfo", "-o", folder / "desktops"}).out, HasSubstr("10 added"));
  for (const auto& [extension, count] : {std::pair{"GL_OES_compressed_ETC1_RGB8_texture", "5535\n"},
                                         {"GL_EXT_color_buffer_float", "3461\n"},
                                         {"GL_OES_texture_float_linear", "1796\n"},
                                         {"GL_IMG_texture_compression_pvrtc", "469\n"},
                                         {"GL_EXT_texture_compression_s3tc", "238\n"}}) {
    EXPECT_EQ(test::glproof({"query", folder / "phones", "--feature", extension, "--count"}).out, count);
  }
}

}  // namespace
}  // namespace glproof::import
