#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "gate/made_up.hpp"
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

  /// One whole job of the runner "lab" with made-up runs. Returns the gate's status.
  int job(const std::optional<report::Report>& probe, const Reports& benchmarks, const Environment& added = {}) {
    const std::filesystem::path runs = folder / "work/glproof-runs/lab";
    std::filesystem::remove_all(runs);
    if (probe) report::save(*probe, runs / "probe.json");
    for (std::size_t i = 0; i < benchmarks.size(); ++i) {
      report::Report run = benchmarks[i];
      run.contexts[0].checks.clear();
      run.selection->checks = false;
      report::save(run, runs / ("bench-" + std::to_string(i + 1) + ".json"));
    }
    environment.erase("GLPROOF_COMPARE_OPTIONS");
    succeed({"fetch"});
    const int status = step({"gate"}, added).status;
    succeed({"record"}, added);
    return status;
  }

  static report::Report probe_with(report::Status status, const std::string& check = blend) {
    report::Report probe = with_status(status, check);
    probe.contexts[0].benchmarks.clear();
    probe.selection->benchmarks = false;
    return probe;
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
  write_file(folder / "known.txt", "format/*/store unsupported\nGL_*_texture_compression_* missing\nGL_S3_s3tc\n");
  succeed({"gate"}, {{"GLPROOF_KNOWN_FAILURES", folder / "known.txt"}});
  succeed({"record"});
  EXPECT_EQ(step({"gate"}).status, 1) << "an excused failure must not become the baseline";
  succeed({"gate"}, {{"GLPROOF_ACCEPT", "true"}});
  succeed({"record"}, {{"GLPROOF_ACCEPT", "true"}});

  succeed({"fetch"});
  succeed({"gate"});
  EXPECT_EQ(reports_in("glproof-data/store"), 6U);
  EXPECT_EQ(run({"git", "-C", folder / "remote", "rev-list", "--count", "glproof-data"}).out, "4\n");
  EXPECT_EQ(glproof({"validate", "--stored-names", folder / "work/glproof-data/store"}).status, 0);
  succeed({"site"});
  EXPECT_THAT(read_file(folder / "work/public/index.html"), testing::HasSubstr("llvmpipe"));
}

TEST_F(Pipeline, SlowCreepAddsUpAndOnlyAProvedGainMovesTheBaseline) {
  const report::Report probe = probe_with(report::Status::pass);
  EXPECT_EQ(job(probe, good_runs(1e9)), 0);
  EXPECT_EQ(job(probe, good_runs(0.97e9)), 0);
  EXPECT_EQ(job(probe, good_runs(0.94e9)), 1);
  EXPECT_EQ(job(probe, good_runs(2e9)), 0);
  EXPECT_EQ(job(probe, good_runs(1e9)), 1);
  EXPECT_EQ(reports_in("glproof-data/baseline/lab"), 7U);
}

TEST_F(Pipeline, AnExcusedCrashFailsAgainWithoutItsExcuse) {
  write_file(folder / "known.txt", "* crash\n");
  const Environment excusing{{"GLPROOF_KNOWN_FAILURES", folder / "known.txt"}};
  EXPECT_EQ(job(probe_with(report::Status::pass), good_runs()), 0);
  for (const std::string& check : {blend, std::string("never/tried")}) {
    const report::Report crashed = probe_with(report::Status::crash, check);
    EXPECT_EQ(job(crashed, good_runs(), excusing), 0);
    EXPECT_EQ(job(crashed, good_runs(), excusing), 0);
    EXPECT_EQ(job(crashed, good_runs()), 1) << check;
  }
}

TEST_F(Pipeline, ARunnerThatDeliversTooLittleNeitherPassesNorBecomesTheBaseline) {
  const report::Report probe = probe_with(report::Status::pass);
  EXPECT_EQ(job(probe, {}), 4);
  EXPECT_EQ(job(probe, good_runs()), 0);
  EXPECT_EQ(job(std::nullopt, {}), 4);
  EXPECT_EQ(job(probe, {}, {{"GLPROOF_ACCEPT", "true"}}), 4);
  EXPECT_EQ(job(probe, good_runs(), {{"GLPROOF_RUNNERS", "lab down"}}), 4);
  EXPECT_EQ(job(probe, good_runs(5e8)), 1);
}

TEST_F(Pipeline, NothingMeasuredOrFetchedIsAnErrorAndNotAPass) {
  EXPECT_THAT(step({"gate"}).err, testing::HasSubstr("no runner has measured anything"));
  EXPECT_EQ(step({"fetch"}, {{"GLPROOF_REMOTE", folder / "absent"}}).status, 2);
  EXPECT_EQ(step({"measure", "../elsewhere"}).status, 2);
}

}  // namespace glproof::test
