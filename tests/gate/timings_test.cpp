#include <gmock/gmock.h>

#include "gate/made_up.hpp"

namespace glproof::test {
namespace {

gate::Timing timing_of(const Reports& base, const Reports& candidate, const gate::Policy& policy = {}) {
  return gate::compare(base, candidate, policy).sections.at(0).timings.at(0);
}

}  // namespace

TEST(Timings, OnlyASlowdownFails) {
  const gate::Timing slower = timing_of(good_runs(1.3e9), good_runs());
  EXPECT_TRUE(slower.fails);
  EXPECT_NEAR(slower.change->estimate, 0.3, 1e-9);
  EXPECT_FALSE(timing_of(good_runs(), good_runs(1.3e9)).fails);
  EXPECT_EQ(gate::compare(good_runs(1.3e9), good_runs(), {.verdicts_only = true}).failures(), 0U);
}

TEST(Timings, InconclusiveFailsOnRequest) {
  EXPECT_FALSE(timing_of({good_run()}, {good_run()}).fails);
  EXPECT_TRUE(timing_of({good_run()}, {good_run()}, {.fail_inconclusive = true}).fails);
  EXPECT_FALSE(timing_of(good_runs(), good_runs(), {.fail_inconclusive = true}).fails);
}

TEST(Timings, EveryDevicesBenchmarksWidenTheIntervals) {
  Reports fleet = good_runs();
  fleet.push_back(on_device("Other"));
  EXPECT_GT(timing_of(fleet, fleet).change->high, timing_of(good_runs(), good_runs()).change->high);
}

TEST(Timings, OtherWorkloadVersionsAreNeverCompared) {
  Reports changed = good_runs(1e6);
  for (report::Report& run : changed) run.contexts[0].benchmarks[life].workload_version = 2;
  EXPECT_FALSE(timing_of(good_runs(), changed).change);

  Reports mixed = good_runs();
  mixed.insert(mixed.end(), changed.begin(), changed.end());
  EXPECT_EQ(timing_of(mixed, changed).trend(), stats::Trend::same);
  EXPECT_EQ(timing_of(mixed, changed).base_runs, 6U);
}

TEST(Timings, ASoftwareRendererIsComparedOnOneCpuOnly) {
  report::Report first = on_device("llvmpipe", true), second = first;
  second.system.cpu = "Another";
  EXPECT_TRUE(timing_of({first}, {first}).change);
  EXPECT_FALSE(timing_of({first}, {second}).change);
  EXPECT_EQ(decision_on({first}, {second}), gate::Decision::undecided);
  EXPECT_EQ(decision_on({first}, {second}, {.verdicts_only = true}), gate::Decision::passed);
}

TEST(Timings, ARunCountsByItsQuickerSamples) {
  Reports disturbed = good_runs(1e9 / 1.6);
  for (report::Report& run : disturbed) run.contexts[0].benchmarks[life].samples_ns = {10, 10, 16, 16, 16, 16, 16};
  EXPECT_EQ(timing_of(good_runs(), disturbed).trend(), stats::Trend::same);
}

TEST(Timings, SpeedsThatHaveNoBaselineDoNotPass) {
  report::Report probe_only = good_run();
  probe_only.contexts[0].benchmarks.clear();
  EXPECT_EQ(decision_on({probe_only}, good_runs()), gate::Decision::undecided);
}

TEST(Timings, AWorkloadThatAnUpgradeChangedIsANoteWhileChecksStillGate) {
  report::Report changed = good_run(1e6);
  changed.contexts[0].benchmarks[life].workload_version = 2;
  EXPECT_EQ(decision_on({good_run()}, {changed}), gate::Decision::undecided);
  changed.tool.version = "0.3.0";
  EXPECT_EQ(decision_on({good_run()}, {changed}), gate::Decision::passed);
  changed.contexts[0].checks.clear();
  changed.selection->checks = false;
  EXPECT_EQ(decision_on({good_run()}, {changed}), gate::Decision::undecided);
}

TEST(Timings, OtherTunedSettingsAreNoted) {
  report::Report tuned = good_run();
  tuned.contexts[0].benchmarks[life].settings["rows"] = 8;
  EXPECT_THAT(timing_of({good_run()}, {tuned}).note, testing::HasSubstr("--pin"));
  EXPECT_EQ(timing_of({tuned}, {tuned}).note, "");
}

}  // namespace glproof::test
