#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "host/native/system/files.hpp"
#include "support/support.hpp"

namespace glproof::test {

/// A user's repository with a remote, in which ci/templates/glproof-ci gates llvmpipe on its verdicts.
class Pipeline : public testing::Test {
 protected:
  Pipeline() {
    run({"git", "init", "--bare", folder / "remote"});
    run({"git", "clone", folder / "remote", folder / "work"});
    environment.insert({{"GLPROOF", binary("glproof")},
                        {"GLPROOF_RUNS", "1"},
                        {"GLPROOF_COMMIT", "c1"},
                        {"GLPROOF_PROBE_OPTIONS", "--api gl-core --filter format/*_s3tc_dxt1/store"},
                        {"GLPROOF_BENCH_OPTIONS", "--api gl-core --filter life/classic/rgba8/nearest/40x24"},
                        {"GLPROOF_COMPARE_OPTIONS", "--verdicts-only"}});
  }

  Outcome step(Words words, Environment added = {}) {
    words.insert(words.begin(), {"env", "--chdir", folder / "work", source_path("ci/templates/glproof-ci")});
    added.insert(environment.begin(), environment.end());
    return run(words, added);
  }

  void succeed(const Words& words, const Environment& added = {}) {
    const Outcome outcome = step(words, added);
    ASSERT_EQ(outcome.status, 0) << words[0] << ": " << outcome.out << outcome.err;
  }

  std::size_t reports_in(const std::string& path) {
    const std::filesystem::path full = folder / ("work/" + path);
    return report::find_reports({&full, 1}).size();
  }

  Folder folder;
  Environment environment = driver::llvmpipe();
};

TEST_F(Pipeline, RecordsAFleetAndFailsOnALostFeatureUntilItIsAccepted) {
  succeed({"measure", "first"});
  succeed({"measure", "second"});
  succeed({"fetch"});
  EXPECT_THAT(step({"gate"}).out, testing::HasSubstr("No baseline yet"));
  succeed({"record"});

  environment["GLPROOF_COMMIT"] = "c2";
  succeed({"measure", "second"},
          {{"MESA_EXTENSION_OVERRIDE", "-GL_EXT_texture_compression_s3tc -GL_EXT_texture_compression_dxt1"}});
  succeed({"fetch"});
  EXPECT_EQ(step({"gate"}).status, 1);
  EXPECT_THAT(
      read_file(folder / "work/glproof-results/summary.md"),
      testing::ContainsRegex("## first.*Passed.*## second.*REGRESSED . `format/compressed_rgb_s3tc_dxt1/store`"));
  EXPECT_THAT(read_file(folder / "work/glproof-results/second/junit.xml"), testing::HasSubstr("<failure"));

  succeed({"record"});
  EXPECT_EQ(step({"gate"}).status, 1) << "a failed run must not become the baseline";
  write_file(folder / "known.txt", "format/*/store unsupported\n");
  succeed({"gate"}, {{"GLPROOF_KNOWN_FAILURES", folder / "known.txt"}});
  EXPECT_EQ(step({"gate"}).status, 1);
  succeed({"gate"}, {{"GLPROOF_ACCEPT", "true"}});
  succeed({"record"}, {{"GLPROOF_ACCEPT", "true"}});

  succeed({"fetch"});
  succeed({"gate"});
  EXPECT_EQ(reports_in("glproof-data/store"), 6U);
  EXPECT_EQ(run({"git", "-C", folder / "remote", "rev-list", "--count", "glproof-data"}).out, "3\n");
  succeed({"site"});
  EXPECT_THAT(read_file(folder / "work/public/index.html"), testing::HasSubstr("llvmpipe"));
}

TEST_F(Pipeline, NothingMeasuredOrFetchedIsAnErrorAndNotAPass) {
  EXPECT_THAT(step({"gate"}).err, testing::HasSubstr("no runner has measured anything"));
  EXPECT_EQ(step({"fetch"}, {{"GLPROOF_REMOTE", folder / "absent"}}).status, 2);
  EXPECT_EQ(step({"measure", "../elsewhere"}).status, 2);
}

}  // namespace glproof::test
