#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/store/store.hpp"
#include "core/report/json.hpp"
#include "gate/made_up.hpp"
#include "support/support.hpp"

// What every command makes of what is in a store, and what may get in.
namespace glproof::test {

using nlohmann::json;
using testing::HasSubstr;

class Store : public testing::Test {
 protected:
  /// Every command that reads a folder of reports.
  std::vector<Words> commands() {
    write_file(folder / "needs.json", R"({"needs": [{"check": "format/rgba16f/blend"}]})");
    return {{"query", store},
            {"check", folder / "needs.json", store},
            {"matrix", store, "-o", folder / "site"},
            {"history", store},
            {"export", store},
            {"compare", store, store, "--allow-undecided"}};
  }

  std::string count() { return glproof({"query", store, "--count"}).out; }

  Outcome import(const json& report) { return glproof({"import", "-o", store}, {}, report.dump(2)); }

  Folder folder;
  std::string store = folder / "store";
  std::filesystem::path stored = put_in_store(good_run(), store);
  json document = report::encode(good_run(2e9));
};

TEST_F(Store, WhatIsNoReportGetsANote) {
  write_file(store + "/package.json", R"({"name": "site"})");
  write_file(store + "/tsconfig.json", "// " + std::string(100, '-') + "\n{}");
  write_file(store + "/._x.json", std::string("\0\5\26\7Mac OS X", 12));
  std::vector<Words> all = commands();
  all.insert(all.end(), {{"validate", store}, {"import", store, "-o", folder / "merged"}});
  for (const Words& command : all) {
    const Outcome outcome = glproof(command);
    EXPECT_EQ(outcome.status, 0) << command[0] << ": " << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("package.json: passed over"));
  }
  EXPECT_EQ(glproof({"query", store + "/package.json"}).status, 2) << "a file that is named must be a report";
}

TEST_F(Store, AReportThatWasCutShortAnywhereIsAnError) {
  const std::string whole = document.dump(1);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    ASSERT_FALSE(report::why_no_report("report.json", whole.substr(0, size))) << size;
  }
  write_file(store + "/report.json", whole.substr(0, 200));
  for (const Words& command : commands()) EXPECT_EQ(glproof(command).status, 2) << command[0];
}

TEST_F(Store, ACopyCountsOnceHoweverItIsSaved) {
  report::save(good_run(), store + "/pretty.json");
  write_file(store + "/powershell.json", as_utf16(read_file(store + "/pretty.json")));
  std::filesystem::copy_file(stored, store + "/copy.json");
  EXPECT_EQ(count(), "1\n");
}

TEST_F(Store, ALaterReleasesReportLosesOnlyWhatIsUnknown) {
  document["tool"]["version"] = "9.0.0";
  document["selection"]["apis"] = {"vulkan", "gl-core"};
  document["contexts"][0]["checks"]["timer/elapsed"]["status"] = "flaky";
  document["contexts"].push_back({{"api", "vulkan"}});
  document["from_the_future"] = {1, 2};
  ASSERT_EQ(import(document).status, 0);
  const std::string file = store + '/' + report::stored_name(document.dump());
  EXPECT_EQ(read_file(file), document.dump()) << "it is stored whole";

  report::Report expected = good_run(2e9);
  expected.tool.version = "9.0.0";
  expected.selection->apis = {Api::gl_core};
  expected.contexts[0].checks.erase("timer/elapsed");
  EXPECT_EQ(report::encode(report::load(file)), report::encode(expected));
  for (const Words& command : commands()) {
    const Outcome outcome = glproof(command);
    EXPECT_EQ(outcome.status, 0) << command[0];
    EXPECT_THAT(outcome.err, HasSubstr("later release"));
  }
}

TEST_F(Store, NonsenseIsRefusedOnTheWayInAndStillOpensIfItIsThere) {
  json fast = document, late = document, many = document;
  fast["contexts"][0]["benchmarks"][life]["items_per_second"] = 1e300;
  late["created"] = "9999-02-31T00:00:00Z";
  for (std::size_t i = 0; i < report::max_benchmarks; ++i) {
    many["contexts"][0]["benchmarks"][fmt::format("life/classic/rgba8/nearest/{0}x{0}", 1000 + i)] = {
        {"status", "pass"}, {"items_per_second", 1}};
  }
  for (const json& nonsense : {fast, late, many}) {
    EXPECT_EQ(import(nonsense).status, 2);
    EXPECT_EQ(count(), "1\n");
    write_file(folder / "old/a.json", nonsense.dump());
    const Outcome outcome = glproof({"matrix", folder / "old", "-o", folder / "site"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("would now refuse it"));
    EXPECT_THAT(read_file(folder / "site/index.html"),
                testing::Not(testing::AnyOf(HasSubstr("e+300"), HasSubstr("9999-02"))));
  }
}

TEST(Dates, MustExist) {
  EXPECT_TRUE(report::is_utc_time("2028-02-29T23:59:59Z"));
  for (const char* text : {"2027-02-29T00:00:00Z", "2027-13-01T00:00:00Z", "2027-01-01T24:00:00Z", "2027-1-1T0:0:0Z",
                           "2027-01-01T00:00:00Z "}) {
    EXPECT_FALSE(report::is_utc_time(text)) << text;
  }
}

TEST_F(Store, EveryReaderTakesWhatPowerShellWrites) {
  const auto saved = [&](const std::string& name, const std::string& text) {
    write_file(folder / name, as_utf16(text));
    return folder / name;
  };
  const std::string broken = saved("broken.json", report::encode(with_status(report::Status::broken)).dump(1));
  const std::vector<Words> all{
      {"validate", broken},
      {"submit", broken, "--to", folder / "other", "--yes"},
      {"import", saved("dump.txt", "GL_RENDERER: Café\nGL_VERSION: 2.1\n"), "-o", folder / "other"},
      {"check", saved("needs.json", R"({"needs": [{"check": "format/rgba16f/blend"}]})"), store},
      {"compare", store, broken, "--known-failures", saved("known.txt", "# Known\nformat/*\n")},
      {"render", saved("a.frag", "void main() { gl_FragColor = vec4(1.0); }\n"), "--size", "8x8", "-o",
       folder / "a.png"}};
  for (const Words& command : all) {
    const Outcome outcome = glproof(command, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 0) << command[0] << ": " << outcome.err;
  }
  EXPECT_EQ(glproof({"query", folder / "other", "--gpu", "Café", "--count"}).out, "1\n");
}

}  // namespace glproof::test
