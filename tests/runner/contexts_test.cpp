#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "host/native/system/files.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

const Words one_check{"probe", "--filter", "format/rgba8/render"};

void expect_passes_in(const report::Report& report, std::size_t contexts) {
  ASSERT_EQ(report.contexts.size(), contexts);
  for (const report::Context& context : report.contexts) {
    EXPECT_EQ(context.checks.at("format/rgba8/render").status, report::Status::pass) << name_of(context.api);
  }
}

TEST(Run, WritesAReportAndAPageAndSaysThatItIsSoftware) {
  const Folder folder;
  const Outcome outcome = glproof(
      {"run", "--filter", "format/rgba8/render", "--filter", "life/classic/rgba8/nearest/40x40", "-o", folder.path()},
      driver::llvmpipe());
  EXPECT_THAT(outcome.out, testing::ContainsRegex("^llvmpipe[^\n]*\nSOFTWARE RENDERER"));
  EXPECT_THAT(outcome.out, testing::EndsWith(folder / "index.html\n"));
  const report::Report report = report::load(folder / "report.json");
  expect_passes_in(report, 4);
  EXPECT_TRUE(report.contexts.at(0).software);
  EXPECT_GT(report.contexts.at(0).benchmarks.at("life/classic/rgba8/nearest/40x40").items_per_second, 0);
  EXPECT_THAT(read_file(folder / "report.json"),
              testing::Not(testing::AnyOf(testing::HasSubstr(folder.path().string()), testing::HasSubstr(binary("")))));
}

TEST(Contexts, EachApiComesAtItsHighestVersion) {
  Words versions;
  for (const report::Context& context : report_of(one_check, driver::softpipe()).contexts)
    versions.push_back(context.version);
  using testing::StartsWith;
  EXPECT_THAT(versions, testing::ElementsAre(StartsWith("3.3 (Core"), StartsWith("3.3 (Compat"),
                                             StartsWith("OpenGL ES-CM 1.1"), StartsWith("OpenGL ES 3.1")));
}

TEST(Contexts, WithoutTheDevicePlatformSurfacelessServes) {
  expect_passes_in(report_of(one_check, with_fault("no-devices")), 4);
}

TEST(Contexts, UnderEgl14CoreFunctionsComeFromTheLibraries) {
  expect_passes_in(report_of(one_check, with_fault("egl-1.4")), 4);
}

TEST(Contexts, GlfwWorksOnADesktopAndExplainsItselfWithoutOne) {
  const Folder folder;
  const Words command{binary("glproof"),     "probe", "--backend",           "glfw", "--filter",
                      "format/rgba8/render", "-o",    folder / "report.json"};
  const Outcome headless = run(command, {{"DISPLAY", ""}});
  EXPECT_EQ(headless.status, 3);
  EXPECT_THAT(headless.err, testing::HasSubstr("--backend egl"));
  Words on_desktop{"xvfb-run", "--auto-servernum", "--server-args=-screen 0 640x480x24 -noreset"};
  on_desktop.insert(on_desktop.end(), command.begin(), command.end());
  ASSERT_EQ(run(on_desktop, driver::llvmpipe()).status, 0);
  expect_passes_in(report::load(folder / "report.json"), 4);
}

TEST(Devices, HardwareIsPreferredAndAnyCanBeChosen) {
  const Environment two = with_fault("second-device:Example 4090");
  const auto renderer_for = [&](const Words& choice) {
    Words arguments{"probe", "--api", "gles", "--filter", "fbo/depth"};
    arguments.insert(arguments.end(), choice.begin(), choice.end());
    return report_of(arguments, two).contexts.at(0).renderer.substr(0, 7);
  };
  EXPECT_EQ(renderer_for({}), "Example");
  EXPECT_EQ(renderer_for({"--device", "0"}), "llvmpip");
  EXPECT_EQ(renderer_for({"--device", "LLVM"}), "llvmpip");
  EXPECT_EQ(renderer_for({"--device", "4090"}), "Example");
  EXPECT_THAT(glproof({"devices", "--egl-library", faulty_driver()}, two).out,
              testing::ContainsRegex("0: llvmpipe.*software.*1: Example 4090.*hardware"));

  const Folder folder;
  glproof({"run", "--api", "gles", "--filter", "fbo/depth", "--device", "all", "--egl-library", faulty_driver(), "-o",
           folder.path()},
          two);
  EXPECT_TRUE(report::load(folder / "report.json").contexts.at(0).software);
  EXPECT_EQ(report::load(folder / "report-2.json").contexts.at(0).renderer, "Example 4090");
}

TEST(Probes, EachWorksAlone) {
  const Outcome outcome = run({binary("glproof-fbo"), "--api", "gles", "--filter", "fbo/depth"}, driver::llvmpipe());
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::EndsWith("{\"check\":\"fbo/depth\",\"result\":{\"status\":\"pass\"}}\n"));
}

TEST(Probes, ListingNeedsNoDriver) {
  EXPECT_EQ(glproof({"probe", "--list", "--filter", "timer/*", "--egl-library", "absent"}).out,
            "timer/elapsed\ntimer/timestamp\n");
}

}  // namespace
}  // namespace glproof::test
