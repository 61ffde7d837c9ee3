#include <gmock/gmock.h>

#include "analysis/store/reader.hpp"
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

Reports runs_in(const std::filesystem::path& folder) {
  Reports runs;
  for (const auto& file : report::find_reports({&folder, 1})) runs.push_back(report::load(file));
  return runs;
}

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
  const Outcome outcome = ab({"--new-glproof", folder / "wrapper", "--new-env", "REAL=" + binary("glproof"),
                              "--min-effect", "10000", "-o", folder.path()},
                             benchmark);
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const auto settings = [&](const std::string& side, std::size_t index) {
    return runs_in(folder / side).at(index).contexts.at(0).benchmarks.at(benchmark).settings;
  };
  EXPECT_FALSE(settings("base", 0).empty());
  EXPECT_EQ(settings("base", 1), settings("base", 0));
  EXPECT_EQ(settings("new", 1), settings("base", 0));
  EXPECT_THAT(read_file(folder / "wrapper.log"), testing::HasSubstr("--pin="));
}

TEST(Ab, ADriverThatWasChosenAndNotLoadedIsUndecided) {
  const Folder folder;
  const auto with = [](Words options) {
    options.insert(options.end(), {"--min-effect", "10000"});
    return ab(options);
  };
  const Outcome mistyped = with({"--new-env", "LD_LIBRARY_PATH=no-such/lib"});
  EXPECT_EQ(mistyped.status, 4);
  EXPECT_THAT(mistyped.out, testing::HasSubstr("The new side loaded no library from LD_LIBRARY_PATH=no-such/lib"));
  EXPECT_THAT(mistyped.out, testing::HasSubstr("timed against itself"));
  EXPECT_EQ(with({"--new-env", "LD_LIBRARY_PATH=no-such/lib", "--allow-undecided"}).status, 0);
  EXPECT_EQ(with({"--new-egl-library", "libEGL.so.1"}).status, 4);

  // Here the sides do differ, and still one of them is not what was meant.
  std::filesystem::create_directory(folder / "lib");
  std::filesystem::copy_file(faulty_driver(), folder / "lib/libother.so");
  const Words real{"--base-env", "LD_LIBRARY_PATH=" + folder / "lib", "--base-egl-library", "libother.so"};
  EXPECT_EQ(with(real).status, 0);
  Words half = real;
  half.insert(half.end(), {"--new-env", "LD_LIBRARY_PATH=" + folder / "empty"});
  EXPECT_EQ(with(half).status, 4);
}

TEST(Ab, KillingItEndsItsSidesEvenBehindAScript) {
  const Folder folder;
  write_file(folder / "wrapper", "#!/bin/sh\n\"$REAL\" \"$@\"\nexit $?\n");
  std::filesystem::permissions(folder / "wrapper", std::filesystem::perms::owner_all);
  const std::string script = R"(
    REAL=$1 GLPROOF_FAULT=hang:glFinish "$1" ab --api gl-core --filter 'life/classic/rgba8/*/41x23' --timeout 200 \
      --egl-library "$2" --base-glproof "$3" &
    until pgrep -f 'glproof-benc[h].*41x23' | xargs -r ps -o args= -p | grep -qv -e --list; do sleep 0.1; done
    kill -KILL $!
    for _ in $(seq 600); do pgrep -f 'glproof(-bench| bench) .*41x2[3]' >/dev/null || exit 0; sleep 0.1; done
    exit 1)";
  write_file(folder / "kill.sh", script);
  EXPECT_EQ(
      run({"bash", folder / "kill.sh", binary("glproof"), faulty_driver(), folder / "wrapper"}, driver::llvmpipe())
          .status,
      0);
}

TEST(Ab, ASideThatCannotRunIsNamed) {
  const Outcome outcome = ab({"--base-env", "__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, testing::HasSubstr("the base side failed"));
  EXPECT_THAT(ab({"--base-glproof", "/nonexistent"}).err, testing::HasSubstr("/nonexistent: cannot start"));
  EXPECT_THAT(ab({"--new-env", "NAME"}).err, testing::HasSubstr("expected NAME=VALUE"));
}

}  // namespace glproof::test
