#include "analysis/history/history.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace glproof::history {
namespace {

/// Ten daily runs, newest first, whose speed halves on the sixth day.
std::vector<report::Report> ten_days() {
  std::vector<report::Report> reports;
  for (int day = 10; day >= 1; --day) {
    report::Context context{.vendor = "V", .renderer = fmt::format("Card (LLVM 15.0.{})", day)};
    context.benchmarks["life"].items_per_second = day < 6 ? 200 : 100;
    reports.push_back({.created = fmt::format("2027-01-{:02}T00:00:00Z", day),
                       .commit = fmt::format("c{}", day),
                       .contexts = {context}});
  }
  return reports;
}

}  // namespace

TEST(History, NamesTheCommitsAroundAStep) {
  const std::vector<Series> all = series_of(ten_days());
  ASSERT_EQ(all.size(), 1U);
  ASSERT_EQ(all[0].steps.size(), 1U);
  EXPECT_EQ(range_of(all[0], all[0].steps[0]), "c5..c6");
  EXPECT_EQ(all[0].steps[0].after, 100);
  EXPECT_EQ(all[0].points.front().report, 9U);
}

TEST(History, FallsBackToDates) {
  std::vector<report::Report> reports = ten_days();
  reports[4].commit.clear();
  const Series series = series_of(reports).at(0);
  EXPECT_EQ(range_of(series, series.steps.at(0)), "2027-01-05T00:00:00Z to 2027-01-06T00:00:00Z");
  reports[4].commit = "c5";
  EXPECT_TRUE(range_of(series_of(reports).at(0), series.steps.at(0)).ends_with("Z, both at c5"));
}

TEST(History, AnotherDeviceApiOrWorkloadIsAnotherSeries) {
  using Edit = void (*)(report::Report&);
  for (const Edit edit :
       std::initializer_list<Edit>{[](report::Report& run) { run.contexts[0].renderer = "Other"; },
                                   [](report::Report& run) { run.contexts[0].api = Api::gles; },
                                   [](report::Report& run) { run.contexts[0].benchmarks["life"].workload_version = 2; },
                                   [](report::Report& run) {
                                     run.contexts[0].software = true;
                                     run.system.cpu = "Other";
                                   }}) {
    std::vector<report::Report> reports = ten_days();
    std::for_each_n(reports.begin(), 5, edit);
    const std::vector<Series> all = series_of(reports);
    ASSERT_EQ(all.size(), 2U);
    EXPECT_TRUE(all[0].steps.empty() && all[1].steps.empty());
  }
}

TEST(History, DriversShareASeriesOnlyIfOneReplacedTheOther) {
  const auto series_with = [](const std::string& by_day) {
    const std::map<char, std::string> versions{
        {'a', "4.5 Mesa 22.3.6"}, {'b', "4.6 Mesa 26.2.0"}, {'c', "2.1 Mesa 22.3.6"}};
    std::vector<report::Report> reports = ten_days();
    for (std::size_t day = 0; day < 10; ++day) reports[9 - day].contexts[0].version = versions.at(by_day[day]);
    return series_of(reports).size();
  };
  EXPECT_EQ(series_with("aaaaabbbbb"), 1U);
  EXPECT_EQ(series_with("aaabbbbaaa"), 1U) << "an update that was taken back";
  EXPECT_EQ(series_with("ababababab"), 2U);
  EXPECT_EQ(series_with("aaaabaaaaa"), 2U);
  EXPECT_EQ(series_with("aaaaaccccc"), 2U) << "one release, set up in two ways";
}

TEST(History, LeavesOutRunsWithoutASpeedOrADate) {
  std::vector<report::Report> reports = ten_days();
  reports[0].contexts[0].benchmarks["life"].status = report::Status::broken;
  reports[1].contexts[0].benchmarks["life"].items_per_second = 0;
  reports[2].created.clear();
  EXPECT_EQ(series_of(reports).at(0).points.size(), 7U);
}

}  // namespace glproof::history
