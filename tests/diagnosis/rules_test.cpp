#include <random>
#include <set>

#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/dependencies.hpp"
#include "analysis/diagnosis/labels.hpp"
#include "analysis/diagnosis/render.hpp"
#include "analysis/diagnosis/stand_ins.hpp"
#include "core/base/glob.hpp"
#include "problems.hpp"

namespace glproof::diagnosis {
namespace {

void set_all(report::Context& context, std::string_view glob, Status status) {
  for (auto& [name, check] : context.checks) {
    if (matches_glob(glob, name)) check.status = status;
  }
}

report::Report failing(std::initializer_list<std::string_view> globs) {
  report::Report report = sound_report();
  for (const std::string_view glob : globs) set_all(report.contexts[0], glob, Status::broken);
  return report;
}

Remedy first_remedy(const report::Report& report) { return diagnose(report).problems.at(0).remedy; }

TEST(Standing, OnlyAWholeRunIsSound) {
  EXPECT_EQ(diagnose(sound_report()).standing, Standing::sound);
  const std::vector<std::pair<void (*)(report::Report&), std::string>> changes{
      {[](report::Report& report) { report.partial = true; }, "interrupted"},
      {[](report::Report& report) { report.selection->filters = {"fbo/*"}; }, "filtered"},
      {[](report::Report& report) { report.selection->apis = {Api::gles}; }, "limited to ES 2+"},
      {[](report::Report& report) { report.selection->checks = false; }, "no checks"},
      {[](report::Report& report) { report.contexts[0].checks.erase("fbo/depth"); }, "lacks 1 check"}};
  for (const auto& [change, caveat] : changes) {
    report::Report report = sound_report();
    change(report);
    EXPECT_EQ(diagnose(report).standing, Standing::incomplete);
    EXPECT_THAT(diagnose(report).caveats, ElementsAre(HasSubstr(caveat)));
  }
  EXPECT_EQ(diagnose({.source = "glxinfo"}).standing, Standing::claims);
  EXPECT_EQ(diagnose({.source = "glproof"}).answer, "Nothing was verified in this run.");
}

TEST(Standing, AnUnusableApiIsOneProblemAndPointsToASoundOne) {
  report::Report report = sound_report({Api::gl_core, Api::gles});
  set_all(report.contexts[1], "format/*", Status::crash);
  set_all(report.contexts[0], "timer/*", Status::broken);
  EXPECT_THAT(titles_of(report), ElementsAre("The basics fail in ES 2+", HasSubstr("Timing")));
  EXPECT_EQ(first_remedy(report).text, "Use GL core, where the basics pass.");
}

TEST(Causes, UnrelatedFaultsStayApartAndCrashesComeFirst) {
  report::Report report = failing({"format/r8_snorm/*", "format/rgba16f/linear", "raster/read-bgra"});
  report.contexts[0].checks["raster/point-size"].status = Status::crash;
  EXPECT_THAT(titles_of(report), ElementsAre(HasSubstr("(point-size) crashes the driver"), HasSubstr("r8_snorm"),
                                             HasSubstr("Filtering rgba16f"), HasSubstr("read-bgra")));
}

TEST(Causes, AFeatureThatFailsInItsPlainestCaseIsOneProblemInEveryFamily) {
  EXPECT_THAT(titles_of(failing({"*blend*"})), ElementsAre("Blending into textures gives wrong results"));
  EXPECT_THAT(titles_of(failing({"*blit*", "*/msaa", "*resolve*"})), ElementsAre(HasSubstr("between framebuffers")));
  EXPECT_THAT(titles_of(failing({"texture/cube/*", "copy/cube/*", "fault/*cube-*"})), ElementsAre(HasSubstr("(cube,")));
  EXPECT_THAT(titles_of(failing({"builtin/inverse/*", "builtin/sin/*"})),
              testing::UnorderedElementsAre(HasSubstr("(inverse,"), HasSubstr("(sin,")));
  EXPECT_THAT(titles_of(failing({"builtin/[!t]*/mediump/*"})), ElementsAre(HasSubstr("mediump")));
  EXPECT_EQ(first_remedy(failing({"builtin/sin/*/mediump/*"})).basis, Basis::shown);
}

TEST(Catalog, NoCheckBuildsOnItself) {
  const report::Report report = failing({"*"});
  const std::vector<Cause> causes = group_by_cause(faults_in(report.contexts[0]));
  for (const Cause& cause : causes) EXPECT_FALSE(cause.front().is_consequence) << cause.front().name;
}

TEST(Remedies, NoneIsGivenThatTheReportContradicts) {
  EXPECT_THAT(first_remedy(failing({"format/rgba16f/blend"})).text, HasSubstr("Use the format rgba32f"));
  EXPECT_THAT(first_remedy(failing({"format/rgba16f/blend", "format/rgba32f/blend"})).text, HasSubstr("Ping-pong"));
  EXPECT_THAT(first_remedy(failing({"fbo/depth"})).shown_by, ElementsAre("fbo/depth-stencil/packed"));
  const Remedy both = first_remedy(failing({"fbo/depth", "fbo/depth-stencil/packed"}));
  EXPECT_EQ(both.basis, Basis::none);
  EXPECT_THAT(both.text, HasSubstr("no way round"));
  EXPECT_EQ(first_remedy(failing({"timer/*"})).basis, Basis::untested);
}

TEST(Remedies, AKnownFaultsWorkaroundIsOfferedOnlyIfItCured) {
  engine::Check check{
      .id = {"fault", {{"name", "example"}}}, .wording = {"", "Go round.", ""}, .known_fault = engine::KnownFault{}};
  const report::Report report{.contexts = {{}}};
  const report::Verdict verdict{Status::broken};
  const auto remedy_if = [&](std::optional<bool> cures) {
    return remedy_for({{&report.contexts[0], check.name(), &verdict, &check, check.id, cures}}, report);
  };
  EXPECT_EQ(remedy_if(true).basis, Basis::shown);
  EXPECT_EQ(remedy_if(std::nullopt).basis, Basis::untested);
  EXPECT_EQ(remedy_if(false).basis, Basis::none);
  EXPECT_THAT(remedy_if(false).text, testing::Not(HasSubstr("Go round")));
}

TEST(Catalog, EveryCheckCanBeToldAsAProblem) {
  for (const engine::Check& check : catalog::checks()) {
    EXPECT_NE(check.wording.affects, "") << check.name();
    EXPECT_EQ(family_named(check.id.family()).name, check.id.family());
    for (const std::string& trial : trials_of_remedy(check.id)) EXPECT_NE(catalog::find(trial), nullptr) << trial;
    for (const std::string_view format : stand_ins_for(check.id.axis("format")))
      EXPECT_NE(format_class(format), format);
  }
}

// For any set of faults: each is told once, what is said to pass does, and the summary fits a screen.
TEST(Properties, HoldForRandomFaults) {
  std::mt19937 random(15);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const report::Report sound = sound_report({Api::gl_core, Api::gles});
  for (const int faults : {1, 2, 5, 20, 100, 400}) {
    report::Report report = sound;
    for (int i = 0; i < faults; ++i) {
      const engine::Check& check = catalog::checks()[random() % catalog::checks().size()];
      report.contexts[random() % 2].checks[check.name()].status = random() % 4 == 0 ? Status::crash : Status::broken;
    }
    const Diagnosis diagnosis = diagnose(report);
    std::set<std::pair<Api, std::string>> told;
    for (const Problem& problem : diagnosis.problems) {
      for (const Fault& fault : problem.results) EXPECT_TRUE(told.emplace(fault.context->api, fault.name).second);
      for (const std::string& name : problem.remedy.shown_by)
        EXPECT_TRUE(passes(report.contexts[0], name) || passes(report.contexts[1], name)) << problem.remedy.text;
    }
    EXPECT_EQ(told.size(), diagnosis.failed);
    EXPECT_LE(std::ranges::count(as_text(diagnosis, report, Length::screen), '\n'), 36);
  }
}

}  // namespace
}  // namespace glproof::diagnosis
