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
  EXPECT_THAT(findings({with_status(Status::claimed)}, {broken}), ElementsAre("!regressed " + blend + ": broken"));
  EXPECT_THAT(findings({broken}, {broken}, {.all_faults = true}), ElementsAre("!fault " + blend + ": broken"));
  EXPECT_THAT(findings({broken}, {with_status(Status::crash)}), ElementsAre("!regressed " + blend + ": crash"));
  EXPECT_THAT(findings({broken}, {good_run()}), ElementsAre("fixed " + blend + ": pass"));
}

TEST(Verdicts, FlakinessCountsOnlyWhenItIsNewOrBecomesConstant) {
  const Reports flaky{good_run(), with_status(Status::crash), good_run()};
  EXPECT_THAT(findings(good_runs(), flaky), ElementsAre("!regressed " + blend + ": crash in 1 of 3 runs"));
  EXPECT_THAT(findings(flaky, flaky), ElementsAre("fault " + blend + ": crash in 1 of 3 runs"));
  EXPECT_THAT(findings(flaky, {with_status(Status::crash)}), ElementsAre("!regressed " + blend + ": crash"));
}

TEST(Verdicts, ATimerCheckMayBeWrongButNotCrash) {
  EXPECT_THAT(findings({good_run()}, {with_status(Status::broken, "timer/elapsed")}, {.all_faults = true}),
              ElementsAre("clock-dependent timer/elapsed: broken"));
  EXPECT_THAT(findings({good_run()}, {with_status(Status::crash, "timer/elapsed")}),
              ElementsAre("!regressed timer/elapsed: crash"));
}

TEST(Verdicts, AFaultThatTheBaselineNeverTriedFails) {
  report::Report partial = good_run();
  partial.contexts[0].checks.erase(blend);
  report::Report filtered = partial;
  partial.partial = true;
  filtered.selection->filters = {"life/*", "timer/*"};
  report::Report crashed = with_status(Status::crash);
  for (const char* release : {"0.2.0", "0.3.0"}) {
    crashed.tool.version = release;
    for (const report::Report& base : {partial, filtered}) {
      EXPECT_THAT(findings({base}, {crashed}), ElementsAre("!regressed " + blend + ": crash"));
    }
  }
}

TEST(Verdicts, WhatAnUpgradeAddedRemovedOrCorrectedIsANote) {
  const auto of_release = [](const char* release, report::Report run) {
    run.tool.version = release;
    return Reports{run};
  };
  const report::Report added = with_status(Status::broken, "new/check");
  EXPECT_THAT(findings({good_run()}, of_release("0.3.0", added)), ElementsAre("glproof-changed new/check: broken"));
  EXPECT_THAT(findings({good_run()}, {added}), ElementsAre("!regressed new/check: broken"));
  EXPECT_THAT(findings({with_status(Status::pass, "old/check")}, of_release("0.3.0", good_run())),
              ElementsAre("glproof-changed old/check: missing"));

  const report::Report right = with_status(Status::pass, "fbo/srgb-clear"),
                       wrong = with_status(Status::broken, "fbo/srgb-clear");
  EXPECT_THAT(findings({right}, of_release("0.3.0", wrong)), ElementsAre("glproof-changed fbo/srgb-clear: broken"));
  EXPECT_THAT(findings(of_release("0.3.0", right), of_release("0.4.0", wrong)),
              ElementsAre("!regressed fbo/srgb-clear: broken"));
  const report::Report other = with_status(Status::pass, "context/clear");
  EXPECT_EQ(decision_on({other}, of_release("0.3.0", with_status(Status::broken, "context/clear"))),
            gate::Decision::failed);
}

TEST(Verdicts, AnInterruptedRunDoesNotPass) {
  report::Report interrupted = good_run();
  interrupted.partial = true;
  EXPECT_EQ(decision_on({good_run()}, {interrupted}), gate::Decision::undecided);
}

TEST(Claims, ALostExtensionOrACutLimitFailsUnlessExcused) {
  report::Report before = good_run(), after = good_run();
  before.contexts[0].extensions = {{"GL_KHR_debug", "GL_EXT_gone"}};
  before.contexts[0].limits = {{"GL_MAX_TEXTURE_SIZE", 16384}, {"GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT", 16}};
  after.contexts[0].extensions = {{"GL_KHR_debug"}};
  after.contexts[0].limits = {{"GL_MAX_TEXTURE_SIZE", 64}, {"GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT", 256}};
  after.contexts[0].version = "3.3 driver 1.0";
  EXPECT_THAT(findings({before}, {after}),
              ElementsAre("!regressed GL_EXT_gone: missing", "!regressed GL_MAX_TEXTURE_SIZE: 64",
                          "!regressed GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT: 256", "!regressed GL_VERSION: 3.3"));
  EXPECT_THAT(findings({after}, {before}), IsEmpty());
  const auto excuses =
      gate::parse_known_failures("GL_EXT_gone missing\ngl-core GL_MAX_TEXTURE_SIZE reduced\n*_ALIGNMENT\nGL_VERSION");
  EXPECT_EQ(decision_on({before}, {after}, {.known_failures = excuses}), gate::Decision::passed);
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
  EXPECT_THAT(findings({good_run()}, {on_device("Other")}), ElementsAre("!device-changed device: Other (Vendor)"));
  EXPECT_THAT(findings({good_run()}, {on_device("Other")}, {.allow_device_change = true}),
              ElementsAre("device-changed device: Other (Vendor)"));
}

TEST(Devices, FallingBackToSoftwareNeedsItsOwnPermission) {
  const report::Report software = on_device("llvmpipe", true);
  const auto fell_back = ElementsAre("!software-fallback device: llvmpipe (Software)");
  EXPECT_THAT(findings({good_run()}, {software}, {.allow_device_change = true}), fell_back);
  EXPECT_THAT(findings({good_run()}, {good_run(), software}), fell_back);
  EXPECT_EQ(gate::compare(Reports{good_run()}, Reports{software}, {.allow_software = true}).failures(), 0U);
  EXPECT_THAT(findings({software}, {software}), IsEmpty());
}

TEST(Devices, ANewVendorStringIsNoChange) {
  report::Report before = on_device("llvmpipe", true), after = before;
  before.contexts[0].vendor = "Mesa/X.org";
  after.contexts[0].vendor = "Mesa";
  EXPECT_THAT(findings({before}, {after}), IsEmpty());
}

TEST(Devices, TwoDriversOfOneGpuAreComparedApart) {
  report::Report old_driver = with_status(Status::unsupported), regressed = with_status(Status::unsupported);
  old_driver.contexts[0].version = "2.1 driver 0.9";
  EXPECT_THAT(findings({good_run(), old_driver}, {old_driver, good_run()}), IsEmpty());
  EXPECT_THAT(findings({good_run(), old_driver}, {old_driver, regressed}),
              ElementsAre("!regressed " + blend + ": unsupported"));
}

TEST(Devices, EachDriverOwesOnlyTheApisThatItHad) {
  report::Report with_es = good_run();
  with_es.contexts.push_back(with_es.contexts[0]);
  with_es.contexts[1].api = Api::gles;
  report::Report other = good_run(), other_with_es = with_es;
  other.contexts[0].version = other_with_es.contexts[0].version = other_with_es.contexts[1].version = "4.6 driver 2.0";
  EXPECT_THAT(findings({with_es, other}, {with_es, other}), IsEmpty());
  EXPECT_THAT(findings({with_es, other_with_es}, {with_es, other}), ElementsAre("!regressed context: missing"));
}

TEST(Devices, AFleetIsComparedDeviceByDevice) {
  report::Report weak = on_device("Weak");
  weak.contexts[0].checks[blend].status = Status::unsupported;
  EXPECT_THAT(findings({good_run(), weak}, {weak, good_run()}), IsEmpty());
  EXPECT_THAT(findings({good_run(), weak}, {good_run()}), ElementsAre("!device-changed device: missing"));
}

}  // namespace glproof::test
