#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "core/report/privacy.hpp"
#include "gate/made_up.hpp"
#include "support/support.hpp"

// No command loses a user's file, or gives away where it is.
namespace glproof::test {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Outputs : public testing::Test {
 protected:
  Outputs() {
    report::save(good_run(), report);
    write_file(shader, "void main() { gl_FragColor = vec4(1.0); }\n");
  }

  static void expect_refused(const Words& command, const std::string& file) {
    const std::string before = read_file(file);
    const Outcome outcome = glproof(command, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 2) << command[0];
    EXPECT_THAT(outcome.err, testing::ContainsRegex("not replace"));
    EXPECT_EQ(read_file(file), before) << command[0];
  }

  Outcome run_into_results(const std::string& filter) {
    return glproof({"run", "--api", "gl-core", "--filter", filter, "-o", folder / "results"}, driver::llvmpipe());
  }

  Folder folder;
  std::string report = folder / "runs/r.json", shader = folder / "my.frag";
};

TEST_F(Outputs, AnInputIsNeverReplaced) {
  const std::string picture = folder / "p.png", known = folder / "known.txt";
  ASSERT_EQ(glproof({"render", shader, "--size", "8x8", "-o", picture}, driver::llvmpipe()).status, 0);
  write_file(known, "glsl/*\n");
  fs::create_symlink(report, folder / "link.json");
  expect_refused({"shader", shader, "-o", shader}, shader);
  expect_refused({"shader", shader, "--expect", picture, "-o", picture}, picture);
  expect_refused({"render", "texture", "--image", picture, "-o", picture}, picture);
  expect_refused({"ab", "--shader", shader, "--json", shader}, shader);
  expect_refused({"export", report, "-o", report}, report);
  expect_refused({"export", folder / "runs", "-o", folder / "link.json"}, report);
  expect_refused({"compare", report, report, "--json", report}, report);
  expect_refused({"compare", report, report, "--known-failures", known, "--markdown", known}, known);
}

TEST_F(Outputs, AFileInAStoreIsNeverReplaced) {
  const std::string stored = put_in_store(good_run(2e9), folder / "runs");
  expect_refused({"probe", "--filter", "glsl/330", "-o", stored}, stored);
  expect_refused({"probe", "--filter", "glsl/330", "-o", report}, report);
}

TEST_F(Outputs, AForeignFileUnderANameOfOursIsNeverReplaced) {
  for (const std::string name : {"index.html", "report.json"}) {
    const Folder place;
    write_file(place / name, "<title>glproof</title> mine");
    expect_refused({"run", "--filter", "glsl/330", "-o", place.path()}, place / name);
    if (name == "index.html") expect_refused({"matrix", report, "-o", place.path()}, place / name);
  }
}

TEST_F(Outputs, AnyOtherNamedFileIsReplacedAndKeepsItsMode) {
  const std::string output = folder / "runs/answer.json";
  write_file(output, "old");
  fs::permissions(output, fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(glproof({"export", report, "-o", output}).status, 0);
  EXPECT_EQ(glproof({"compare", folder / "runs", folder / "runs", "--json", output}).status, 0);
  EXPECT_THAT(read_file(output), HasSubstr("\"passed\""));
  EXPECT_EQ(fs::status(output).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Outputs, AFilteredRunSetsTheFullerReportAside) {
  run_into_results("glsl/3*");
  run_into_results("glsl/3*");
  EXPECT_FALSE(fs::exists(folder / "results/report.json.1.earlier")) << "the second run had all that the first had";
  const std::string fuller = read_file(folder / "results/report.json");
  EXPECT_THAT(run_into_results("glsl/1*").out, HasSubstr("kept as"));
  run_into_results("glsl/120");
  EXPECT_EQ(read_file(folder / "results/report.json.1.earlier"), fuller);
  EXPECT_TRUE(fs::exists(folder / "results/report.json.2.earlier"));
  EXPECT_EQ(glproof({"query", folder / "results", "--count"}).out, "1\n");
}

TEST_F(Outputs, AnInterruptedRunSetsTheEarlierReportAside) {
  const std::string whole = read_file(report);
  // Its first line is printed once it has a report to save.
  const std::string script =
      R"(mkfifo "$4"; "$1" bench --filter 'life/classic/rgba8/*/40x40' --egl-library "$2" -o "$3" >"$4" &
                                exec 3<"$4"; read -r _ <&3; kill -TERM $!; wait $!)";
  const Outcome outcome = run({"bash", "-c", script, "-", binary("glproof"), faulty_driver(), report, folder / "pipe"},
                              with_fault("hang:glFinish"));
  EXPECT_EQ(outcome.status, 130);
  EXPECT_TRUE(report::load(report).partial);
  EXPECT_EQ(read_file(report + ".1.earlier"), whole);
}

TEST_F(Outputs, AFullDiskUnderStandardOutputIsAnError) {
  const std::vector<Words> commands{{"export", report},
                                    {"query", report, "--format", "csv"},
                                    {"compare", report, report},
                                    {"--version"},
                                    {"probe", "--filter", "glsl/330", "-o", folder / "saved.json"}};
  for (Words command : commands) {
    command.insert(command.begin(), {"sh", "-c", R"(exec "$@" >/dev/full)", "-", binary("glproof")});
    const Outcome outcome = run(command, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 2) << command[5];
    EXPECT_THAT(outcome.err, HasSubstr("No space left"));
  }
  EXPECT_TRUE(fs::exists(folder / "saved.json"));
}

TEST_F(Outputs, ACompilersLogPutsNoPathInAReport) {
  write_file(shader,
             "#version 130\n#extension GL_ARB_shading_language_include : enable\n#if __VERSION__ == 140\n"
             "#include \"/home/jo doe/lib.glsl\"\n#endif\nvoid main() { gl_FragColor = vec4(1.0); }\n");
  const Words command{"shader",     shader,   "--api", "gl-compat", "--filter",
                      "*/glsl/140", "--size", "8x8",   "-o",        folder / "s.json"};
  ASSERT_EQ(glproof(command, driver::llvmpipe()).status, 0);
  EXPECT_THAT(read_file(folder / "s.json"),
              testing::AllOf(HasSubstr("included file was not found"), testing::Not(HasSubstr("doe"))));
}

TEST(Privacy, OnlyPathsLoseTheirFolders) {
  EXPECT_EQ(report::without_folders("0:1: \"C:\\Users\\Jo\\a.glsl\" not found\nin ~/jo/b.glsl"),
            "0:1: \"PATH\\a.glsl\" not found\nin PATH/b.glsl");
  for (const char* text :
       {"needs format/rgba8/render", "1 / 255 and 2 / 255", "'/' : wrong operand types", "a /= b /* c */"}) {
    EXPECT_EQ(report::without_folders(text), text);
  }
}

TEST_F(Outputs, TheRepeatCommandTestsTheSameDriver) {
  const Outcome first =
      glproof({"probe", "--api", "gl-core", "--filter", "glsl/330", "--egl-library", faulty_driver(), "-o", report},
              with_fault("wrong-pixels", driver::softpipe()));
  const std::size_t start = first.out.find("repeat: glproof") + std::string_view("repeat: glproof").size();
  const std::string arguments = first.out.substr(start, first.out.find('\n', start) - start);
  EXPECT_THAT(run({"sh", "-c", binary("glproof") + arguments}, with_fault("wrong-pixels", {})).out,
              testing::AllOf(HasSubstr("softpipe"), HasSubstr("broken")));
  EXPECT_EQ(report::load(report).selection.value().egl_library, report::hidden_path);
}

}  // namespace glproof::test
