#include "analysis/gate/known_failures.hpp"

#include <gmock/gmock.h>

#include <random>

#include "analysis/gate/export.hpp"
#include "core/base/error.hpp"
#include "gate/made_up.hpp"

namespace glproof::test {
namespace {

bool excuses_broken_blend(std::string_view file) {
  const gate::Policy policy{.known_failures = gate::parse_known_failures(file)};
  return gate::compare(Reports{good_run()}, Reports{with_status(report::Status::broken)}, policy).failures() == 0;
}

}  // namespace

TEST(KnownFailures, ExcuseWhatTheyNameAndNoMore) {
  for (const char* file : {"format/rgba16f/blend", "gl-core format/*/blend broken # bug 12", "*", "# Title\rformat/*\r",
                           "# Title\r\n\r\n\tGL-Core  Format/RGBA16F/Blend\tBROKEN \r\n"}) {
    EXPECT_TRUE(excuses_broken_blend(file)) << file;
  }
  for (const char* file : {"", "# format/rgba16f/blend", "gles format/*", "format/* crash", "format/rgba16f"}) {
    EXPECT_FALSE(excuses_broken_blend(file)) << file;
  }
}

TEST(KnownFailures, DoNotExcuseASlowdownAndAreNamedWhenUnused) {
  const gate::Comparison comparison =
      gate::compare(good_runs(2e9), good_runs(), {.known_failures = gate::parse_known_failures("\nlife/*")});
  EXPECT_EQ(comparison.failures(), 1U);
  EXPECT_THAT(comparison.notes, testing::ElementsAre(testing::EndsWith("excused nothing: 2.")));
}

TEST(KnownFailures, BadLinesAreNamed) {
  std::string too_many;
  for (std::size_t i = 0; i <= gate::max_known_failures; ++i) too_many += "a/b\n";
  const std::map<std::string, std::string> causes{{"Known failures\na/b", "line 1: 'known' is not the name"},
                                                  {"\na/b brokn", "line 2: 'brokn' is not a status"},
                                                  {"gles", "line 1: 'gles' is not the name"},
                                                  {"a/b,broken", "line 1: 'a/b,broken' is not the name"},
                                                  {"a/b crash often", "'often' follows the status"},
                                                  {{"a\0/\0", 4}, "zero byte"},
                                                  {too_many, "limit"}};
  for (const auto& each : causes) {
    EXPECT_THAT([&] { gate::parse_known_failures(each.first); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(each.second)));
  }
}

TEST(KnownFailures, AnExportExcusesItsOwnFaultsWhateverTheirNames) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::string name = "shader/";
    for (int i = 0; i < 6; ++i) name += static_cast<char>(1 + random() % 127);
    Reports faulty{with_status(report::Status::crash, name)};
    faulty[0].contexts[0].checks[name].detail = "two\nlines";
    const gate::Policy policy{
        .known_failures = gate::parse_known_failures(gate::export_runs(faulty, gate::ExportFormat::known_failures)),
        .all_faults = true};
    EXPECT_THAT(findings(faulty, faulty, policy), testing::ElementsAre("known " + name + ": crash"));
    EXPECT_EQ(gate::compare(faulty, Reports{with_status(report::Status::crash)}, policy).failures(), 1U);
  }
}

}  // namespace glproof::test
