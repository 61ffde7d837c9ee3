#include <gmock/gmock.h>

#include "core/base/error.hpp"
#include "gate/made_up.hpp"

namespace glproof::test {

using report::Status;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(Verdicts, LeavingPassIsARegression) {
  EXPECT_THAT(findings({good_run()}, {good_run()}), IsEmpty());
  for (const Status status : {Status::unsupported, Status::broken, Status::crash, Status::timeout, Status::skipped}) {
    EXPECT_THAT(findings({good_run()}, {with_status(status)}),
                ElementsAre("!regressed " + blend + ": " + std::string(name_of(status))));
  }
}

TEST(Verdicts, AWrongBenchmarkRegressesAndHasNoSpeed) {
  report::Report wrong = good_run(9e9);
  wrong.contexts[0].benchmarks[life].status = Status::broken;
  const gate::Comparison comparison = gate::compare(good_runs(), Reports{wrong}, {});
  EXPECT_THAT(findings_of(comparison), ElementsAre("!regressed " + life + ": broken"));
  EXPECT_THAT(comparison.sections.at(0).timings, IsEmpty());
}

TEST(Verdicts, OnlyNewFaultsFailUnlessAllAreAskedFor) {
  const report::Report broken = with_status(Status::broken);
  EXPECT_THAT(findings({with_status(Status::unsupported)}, {broken}), ElementsAre("!regressed " + blend + ": broken"));
  EXPECT_THAT(findings({broken}, {broken}), ElementsAre("fault " + blend + ": broken"));
  EXPECT_THAT(findings({with_status(Status::claimed)}, {broken}), ElementsAre("fault " + blend + ": broken"));
  EXPECT_THAT(findings({broken}, {broken}, {.all_faults = true}), ElementsAre("!fault " + blend + ": broken"));
  EXPECT_THAT(findings({broken}, {good_run()}), ElementsAre("fixed " + blend + ": pass"));
}

TEST(Verdicts, FlakinessCountsOnlyWhenItIsNewOrBecomesConstant) {
  const Reports flaky{good_run(), with_status(Status::crash), good_run()};
  EXPECT_THAT(findings(good_runs(), flaky), ElementsAre("!regressed " + blend + ": crash in 1 of 3 runs"));
  EXPECT_THAT(findings(flaky, flaky), ElementsAre("fault " + blend + ": crash in 1 of 3 runs"));
  EXPECT_THAT(findings(flaky, {with_status(Status::crash)}), ElementsAre("!regressed " + blend + ": crash"));
}

TEST(Verdicts, TimerChecksNeverFail) {
  EXPECT_THAT(findings({good_run()}, {with_status(Status::broken, "timer/elapsed")}, {.all_faults = true}),
              ElementsAre("clock-dependent timer/elapsed: broken"));
}

TEST(Verdicts, AResultIsMissedOnlyByARunThatWasAskedForIt) {
  report::Report lacking = good_run();
  lacking.contexts[0].checks.erase(blend);
  const auto missed = ElementsAre("!regressed " + blend + ": missing");
  const auto asked = [&](const std::optional<report::Selection>& selection) {
    lacking.selection = selection;
    return findings({good_run()}, {lacking});
  };
  EXPECT_THAT(asked({{.checks = true}}), missed);
  EXPECT_THAT(asked(std::nullopt), missed);
  EXPECT_THAT(asked({{.filters = {"life/*", "format/*"}, .checks = true}}), missed);
  EXPECT_THAT(asked({{.filters = {"life/*"}, .checks = true}}), IsEmpty());
  EXPECT_THAT(asked({{.benchmarks = true}}), IsEmpty());
}

TEST(Verdicts, ASmallerSweepMissesNothing) {
  report::Report lacking = good_run(), full = good_run(), named = good_run();
  lacking.contexts[0].benchmarks.clear();
  full.selection->full = true;
  named.selection->filters = {"format/*", "life/*/256x256"};
  EXPECT_THAT(findings({good_run()}, {lacking}), ElementsAre("!regressed " + life + ": missing"));
  EXPECT_THAT(findings({full}, {lacking}), IsEmpty());
  EXPECT_THAT(findings({named}, {lacking}), IsEmpty());
  lacking.selection = named.selection;
  EXPECT_THAT(findings({named}, {lacking}), ElementsAre("!regressed " + life + ": missing"));
}

TEST(Verdicts, ALostContextIsOneFinding) {
  report::Report both = good_run(), core_only = good_run();
  both.contexts.push_back(both.contexts[0]);
  both.contexts[1].api = Api::gles;
  EXPECT_THAT(findings({both}, {core_only}), ElementsAre("!regressed context: missing"));
  EXPECT_THAT(findings({both}, {both, core_only}),
              testing::Contains("!regressed " + blend + ": missing in 1 of 2 runs"));
  EXPECT_THAT(findings({core_only}, {both}), IsEmpty());
  core_only.selection->apis = {Api::gl_core};
  EXPECT_THAT(findings({both}, {core_only}), IsEmpty());
}

TEST(Verdicts, ComparingNothingIsAnError) {
  report::Report other = good_run();
  other.contexts[0].api = Api::gles;
  other.selection->apis = {Api::gles};
  EXPECT_THROW(findings({good_run()}, {other}), InputError);
}

TEST(Devices, AChangeFailsUnlessAllowedAndADriverUpdateIsNone) {
  EXPECT_THAT(findings({good_run()}, {on_device("Card (LLVM 16.0.1)")}), IsEmpty());
  EXPECT_THAT(findings({good_run()}, {on_device("Other")}), ElementsAre("!device-changed device: Other by Vendor"));
  EXPECT_THAT(findings({good_run()}, {on_device("Other")}, {.allow_device_change = true}),
              ElementsAre("device-changed device: Other by Vendor"));
}

TEST(Devices, FallingBackToSoftwareNeedsItsOwnPermission) {
  const report::Report software = on_device("llvmpipe", true);
  const auto fell_back = ElementsAre("!software-fallback device: llvmpipe by Vendor");
  EXPECT_THAT(findings({good_run()}, {software}, {.allow_device_change = true}), fell_back);
  EXPECT_THAT(findings({good_run()}, {good_run(), software}), fell_back);
  EXPECT_EQ(gate::compare(Reports{good_run()}, Reports{software}, {.allow_software = true}).failures(), 0U);
  EXPECT_THAT(findings({software}, {software}), IsEmpty());
}

TEST(Devices, AFleetIsComparedDeviceByDevice) {
  report::Report weak = on_device("Weak");
  weak.contexts[0].checks[blend].status = Status::unsupported;
  EXPECT_THAT(findings({good_run(), weak}, {weak, good_run()}), IsEmpty());
  EXPECT_THAT(findings({good_run(), weak}, {good_run()}), ElementsAre("!device-changed device: missing"));
}

}  // namespace glproof::test
