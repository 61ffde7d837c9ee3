#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/gate/render.hpp"
#include "analysis/store/store.hpp"
#include "core/report/json.hpp"
#include "gate/made_up.hpp"
#include "host/native/system/files.hpp"
#include "support/support.hpp"

namespace glproof::test {

using testing::HasSubstr;
using testing::Not;

class Commands : public testing::Test {
 protected:
  std::string store(const std::string& name, const Reports& runs) {
    for (const report::Report& each : runs) test::put_in_store(each, folder / name);
    return folder / name;
  }

  static std::string jq(const std::string& filter, const std::string& json) {
    return run({"jq", "-cj", filter}, {}, json).out;
  }

  Folder folder;
  std::string base = store("base", good_runs(1.3e9)), slow = store("slow", good_runs());
};

TEST_F(Commands, CompareExitsWithTheGatesAnswer) {
  const Outcome slower = glproof({"compare", base, slow});
  EXPECT_EQ(slower.status, 1);
  EXPECT_THAT(slower.out, testing::ContainsRegex("SLOWER +" + life + R"( +1.3 G/s +1 G/s +\+30.0%)"));
  EXPECT_EQ(glproof({"compare", slow, base}).status, 0);
  EXPECT_EQ(glproof({"compare", base, slow, "--min-effect", "40%"}).status, 0);
  EXPECT_EQ(glproof({"compare", base, slow, "--verdicts-only"}).status, 0);
}

TEST_F(Commands, OneRunASideSaysWhatItCouldNotSee) {
  const std::string one = store("one", {good_run()});
  // Copies of a run are not more runs.
  for (const char* copy : {"a.json", "b.json", "c.json"}) report::save(good_run(), folder.path() / "one" / copy);
  const Outcome outcome = glproof({"compare", one, one});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("could have caught: +300.0%"));
  EXPECT_THAT(outcome.out, HasSubstr("glproof ab"));
  EXPECT_EQ(glproof({"compare", one, one, "--fail-inconclusive"}).status, 1);
}

TEST_F(Commands, UndecidedIsAnAnswerOfItsOwnInEveryFormat) {
  const Words halved{"compare",       store("one", {good_run()}), store("half", {good_run(5e8)}),
                     "--json",        folder / "a.json",          "--junit",
                     folder / "a.xml"};
  const Outcome outcome = glproof(halved);
  EXPECT_EQ(outcome.status, 4);
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("UNDECIDED: "), HasSubstr("would decide"), Not(HasSubstr("Passed"))));
  EXPECT_EQ(jq("[.passed, .decision]", read_file(folder / "a.json")), R"([false,"undecided"])");
  EXPECT_THAT(read_file(folder / "a.xml"), HasSubstr("<failure"));

  Words allowed = halved;
  allowed.emplace_back("--allow-undecided");
  EXPECT_EQ(glproof(allowed).status, 0);
  EXPECT_THAT(glproof(allowed).out, Not(HasSubstr("Passed")));
  EXPECT_THAT(read_file(folder / "a.xml"), Not(HasSubstr("<failure")));
}

TEST_F(Commands, AStatusFromALaterReleaseIsNotTakenForAPass) {
  nlohmann::json later = report::encode(good_run());
  later["contexts"][0]["checks"][blend]["status"] = "exploded";
  write_file(folder / "later.json", later.dump());
  EXPECT_EQ(glproof({"compare", base, folder / "later.json"}).status, 4);
}

TEST_F(Commands, ALongNameIsNeverCutInsideACharacter) {
  for (const int start : {253, 254, 255}) {
    const Reports runs{on_device(std::string(start, 'x') + "图形图形")};
    const std::string xml = as_junit(gate::compare(runs, runs, {}));
    EXPECT_EQ(run({"xmllint", "--noout", "-"}, {}, xml).status, 0);
    EXPECT_THAT(xml, Not(HasSubstr("\\x")));
  }
}

TEST_F(Commands, AnExportNeverAveragesTwoDrivers) {
  report::Report cut_down = good_run(2e9), updated = good_run(3e9);
  cut_down.contexts[0].version = "2.1 driver 1.0";
  updated.contexts[0].version = "4.6 driver 2.0";
  EXPECT_EQ(jq("map(.value) | sort", glproof({"export", store("mixed", {good_run(), cut_down, updated})}).out),
            "[1000000000,2000000000,3000000000]");
  EXPECT_EQ(jq(".[0].name", glproof({"export", store("updated", {updated})}).out), life + " v1 (gl-core on Card)");
}

TEST_F(Commands, RealReportsOfSevenDriversPassAgainstThemselves) {
  const Outcome outcome = glproof({"compare", source_path("reports/submitted"), source_path("reports/submitted")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, Not(HasSubstr("never tried")));
}

TEST_F(Commands, BadInputIsNamed) {
  write_file(folder / "empty/notes.txt", "Known failures");
  const std::map<Words, std::string> causes{
      {{"compare", base, folder / "empty"}, "empty: holds no report"},
      {{"compare", base, slow, "--next-baseline", slow}, "new or empty folder"},
      {{"compare", base, folder / "absent"}, "absent: no such file"},
      {{"compare", base, slow, "--confidence", "0.95"}, "percentage from 50"},
      {{"compare", base, slow, "--min-effect", "nan"}, "percentage from 0"},
      {{"compare", base, slow, "--known-failures", folder / "empty/notes.txt"}, "notes.txt: line 1"},
      {{"history", base, "--label", "runner=none"}, "no report has"},
      {{"history", base, "--filter", "heat/*"}, "matches no benchmark"}};
  for (const auto& [arguments, cause] : causes) {
    const Outcome outcome = glproof(arguments);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(Commands, OneComparisonWritesEveryFormat) {
  const Outcome outcome =
      glproof({"compare", base, slow, "--format", "json", "--markdown", folder / "a.md", "--junit", folder / "a.xml"});
  EXPECT_EQ(jq("[.passed, (.contexts[0].benchmarks[0] | .verdict, .low < 0.3, .high > 0.3, .new.runs)]", outcome.out),
            R"([false,"slower",true,true,6])");
  EXPECT_THAT(read_file(folder / "a.md"), HasSubstr("| SLOWER | `" + life + "` |"));
  EXPECT_EQ(run({"xmllint", "--xpath", "string(//testcase[failure]/@name)", folder / "a.xml"}).out,
            "speed of " + life + '\n');
}

TEST_F(Commands, ADriversTextStaysText) {
  const std::string hostile = "<b>&\"`|@all\n::error::\x1b[2J\xef\xbf\xbf";
  report::Report faulty = on_device(hostile);
  faulty.contexts[0].checks[blend] = {{report::Status::broken, hostile}};
  const gate::Comparison comparison = gate::compare(Reports{good_run()}, Reports{faulty}, {});
  EXPECT_THAT(as_text(comparison), Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\n::"))));
  EXPECT_THAT(as_markdown(comparison), HasSubstr("| `<b>&\"'!@all\\x0a::error::"));
  EXPECT_EQ(run({"xmllint", "--xpath", "count(//failure)", "-"}, {}, as_junit(comparison)).out, "2\n");
  EXPECT_EQ(jq(".contexts[0].findings[1].detail", as_json(comparison)), hostile);
}

TEST_F(Commands, MarkdownFitsInAComment) {
  report::Report before = good_run(), after = good_run();
  for (int i = 0; i < 3000; ++i) before.contexts[0].checks[fmt::format("glsl/{}", i)] = {};
  const std::string markdown = as_markdown(gate::compare(Reports{before}, Reports{after}, {}));
  EXPECT_LT(markdown.size(), 65536U);
  EXPECT_THAT(markdown, testing::ContainsRegex("And [0-9]+ more"));
}

TEST_F(Commands, HistoryNamesTheRangeAndWhatElseChanged) {
  Reports runs;
  for (int day = 1; day <= 12; ++day) {
    report::Report& each = runs.emplace_back(good_run(day <= 7 ? 1.2e9 : 1e9));
    each.created = fmt::format("2027-01-{:02}T00:00:00Z", day);
    each.commit = fmt::format("c{}", day);
    each.labels["half"] = day <= 7 ? "first" : "second";
    if (day > 7) each.contexts[0].version = "4.6 driver 2.0";
  }
  const std::string days = store("days", runs);
  EXPECT_THAT(glproof({"history", days}).out, HasSubstr("slower  +20.0% time  1.2 G/s -> 1 G/s  c7..c8\n"
                                                        "    also driver: 4.6 driver 1.0 -> 4.6 driver 2.0\n"));
  EXPECT_EQ(
      jq(".series[0] | [.changes[0].index, (.points | length)]", glproof({"history", days, "--format", "json"}).out),
      "[7,12]");
  EXPECT_THAT(glproof({"history", "--label", "half=first", days}).out, HasSubstr("0 of 1 series changed"));
}

TEST_F(Commands, ExportsWhatTrackersRead) {
  const std::string name = life + " v1 (gl-core on Card)";
  EXPECT_EQ(jq(".[] | [.name, .unit, .value]", glproof({"export", slow}).out),
            fmt::format(R"(["{}","items/s",1001000000])", name));
  EXPECT_EQ(jq(fmt::format(R"(.["{}"] | map(.measures.throughput.value))", name),
               glproof({"export", slow, "--format", "bencher"}).out),
            "[1001000000]");
  EXPECT_EQ(jq(fmt::format(R"(.["{}"].throughput | [.lower_value, .value, .upper_value] | map(round))", name),
               glproof({"export", slow, "--format", "bencher-v0"}).out),
            "[990000000,1001000000,1010000000]");
}

}  // namespace glproof::test
