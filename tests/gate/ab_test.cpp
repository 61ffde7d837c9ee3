#include <gmock/gmock.h>

#include "analysis/gate/runs.hpp"
#include "gate/made_up.hpp"
#include "host/native/system/files.hpp"
#include "support/support.hpp"

// `glproof ab` on a real driver. No test here depends on how fast it runs.
namespace glproof::test {
namespace {

/// One pair of runs after the first.
Outcome ab(const Words& options, const std::string& benchmark = "life/classic/rgba8/nearest/40x24") {
  Words arguments{"ab", "--api", "gl-core", "--filter", benchmark, "--budget", "0"};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return glproof(arguments, driver::llvmpipe());
}

Reports runs_in(const std::filesystem::path& folder) { return gate::load_runs({&folder, 1}); }

}  // namespace

TEST(Ab, EachSideGetsItsOwnEnvironment) {
  const Folder folder;
  const Outcome outcome = ab({"--new-env", "GALLIUM_DRIVER=softpipe", "-o", folder.path(), "--label", "job=7"});
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  EXPECT_THAT(outcome.out, testing::ContainsRegex("DEVICE-CHANGED +device +llvmpipe.* softpipe"));
  EXPECT_EQ(runs_in(folder / "new").at(1).contexts.at(0).renderer, "softpipe");
  EXPECT_EQ(runs_in(folder / "base").at(1).labels.at("job"), "7");
  EXPECT_THAT(ab({"-o", folder.path()}).err, testing::HasSubstr("earlier comparison"));
}

TEST(Ab, BothBuildsGetTheSettingsThatTheBaselineTuned) {
  const Folder folder;
  const std::string benchmark = "life/compute/none/none/256x256";
  write_file(folder / "wrapper", "#!/bin/sh\necho \"$@\" >\"$0.log\"\nexec \"$REAL\" \"$@\"\n");
  std::filesystem::permissions(folder / "wrapper", std::filesystem::perms::owner_all);
  const Outcome outcome = ab(
      {"--new-glproof", folder / "wrapper", "--new-env", "REAL=" + binary("glproof"), "-o", folder.path()}, benchmark);
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const auto settings = [&](const std::string& side, std::size_t index) {
    return runs_in(folder / side).at(index).contexts.at(0).benchmarks.at(benchmark).settings;
  };
  EXPECT_FALSE(settings("base", 0).empty());
  EXPECT_EQ(settings("base", 1), settings("base", 0));
  EXPECT_EQ(settings("new", 1), settings("base", 0));
  EXPECT_THAT(read_file(folder / "wrapper.log"), testing::HasSubstr("--pin="));
}

TEST(Ab, ASideThatCannotRunIsNamed) {
  const Outcome outcome = ab({"--base-env", "__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, testing::HasSubstr("the base side failed"));
  EXPECT_THAT(ab({"--base-glproof", "/nonexistent"}).err, testing::HasSubstr("/nonexistent: cannot start"));
  EXPECT_THAT(ab({"--new-env", "NAME"}).err, testing::HasSubstr("expected NAME=VALUE"));
}

}  // namespace glproof::test
