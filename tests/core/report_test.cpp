#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/report/json.hpp"
#include "core/report/repeat.hpp"
#include "engine/run/event_lines.hpp"
#include "host/native/system/files.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

using nlohmann::json;
using report::Report;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Version 1 with every field. It must never be edited: later releases have to read it whole.
std::string version_one() { return read_file(source_path("tests/core/report-v1.json")); }

std::string schema_verdicts(const std::string& lines) {
  const Outcome outcome = run(
      {"/usr/bin/python3", source_path("tests/core/schema_verdicts.py"), source_path("reports/schema/report-v1.json")},
      {}, lines);
  return outcome.out + outcome.err;
}

bool is_readable(const std::string& text) try {
  report::decode<Report>(report::parse_json(text));
  return true;
} catch (const InputError&) {
  return false;
}

TEST(Report, VersionOneIsReadWhole) {
  const json stored = report::parse_json(version_one());
  EXPECT_EQ(report::encode(report::decode<Report>(stored)), stored);
}

TEST(Report, ReaderAndSchemaAgreeOnEveryChangeOfType) {
  const json sound = report::parse_json(version_one()), leaves = sound.flatten();
  std::set<std::string> places;
  for (const auto& leaf : leaves.items()) {
    for (json::json_pointer place(leaf.key()); !place.empty(); place = place.parent_pointer())
      places.insert(place.to_string());
  }
  std::string lines, verdicts;
  const auto add = [&](const json& changed) {
    lines += changed.dump() + '\n';
    verdicts += is_readable(changed.dump()) ? '1' : '0';
  };
  for (const std::string& place : places) {
    add(sound.patch({{{"op", "remove"}, {"path", place}}}));
    for (const json& value : json::parse(R"([null, true, 2, 2.5, "text", [], {}])"))
      add(sound.patch({{{"op", "replace"}, {"path", place}, {"value", value}}}));
  }
  EXPECT_THAT(verdicts, testing::AllOf(HasSubstr("0"), HasSubstr("1")));
  EXPECT_EQ(schema_verdicts(lines), verdicts);
}

TEST(Report, SubmittedReportsFitTheSchemaAndTheStoreLayout) {
  const Folder store;
  std::string lines;
  const auto files = report::find_reports(std::vector{source_path("reports/submitted")});
  for (const auto& file : files) {
    lines += report::parse_json(read_file(file)).dump() + '\n';
    EXPECT_EQ(test::put_in_store(report::load(file), store.path()).filename(), file.filename());
  }
  EXPECT_GE(files.size(), 7);
  EXPECT_EQ(schema_verdicts(lines), std::string(files.size(), '1'));
}

TEST(Report, ErrorsNameTheFileThePlaceAndTheCause) {
  const Folder folder;
  const auto loading = [&](const std::string& text) {
    write_file(folder / "bad.json", text);
    return [&] { report::load(folder / "bad.json"); };
  };
  EXPECT_THAT(loading(R"({"schema_version": 1, "contexts": [{"api": "gl-core", "checks": {"a": {"status": 1}}}]})"),
              ThrowsMessage<InputError>(HasSubstr("bad.json: at contexts.0.checks.a.status: expected a string")));
  EXPECT_THAT(loading(R"({"schema_version": 2})"), ThrowsMessage<InputError>(HasSubstr("newer than this glproof")));
  EXPECT_THAT(loading("{\n\"a\": }"), ThrowsMessage<InputError>(HasSubstr("line 2")));
  EXPECT_THAT(loading(std::string(100000, '[') + std::string(100000, ']')),
              ThrowsMessage<InputError>(HasSubstr("nested")));
}

TEST(Report, OnePastedUnderATitleIsTheSame) {
  const Folder folder;
  write_file(folder / "pasted.json",
             "\xef\xbb\xbf"
             "My report:\r\n```json\r\n" +
                 version_one() + "```\r\nThanks {me}");
  EXPECT_EQ(report::encode(report::load(folder / "pasted.json")),
            report::encode(report::load(source_path("tests/core/report-v1.json"))));
  EXPECT_EQ(glproof({"validate", folder / "pasted.json"}).status, 0);
}

TEST(Report, DamagedTextIsReadOrRefusedAndNothingElse) {
  std::mt19937 random(1);
  const std::string sound = version_one();
  int refused = 0;
  for (int trial = 0; trial < 500; ++trial) {
    std::string text = sound;
    text[random() % text.size()] = static_cast<char>(random());
    if (!is_readable(text)) ++refused;
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(100), testing::Lt(500)));
}

TEST(Report, BytesThatAreNotUtf8BecomeReplacementCharacters) {
  const auto event = engine::from_line(engine::to_line(report::Context{.renderer = "caf\xe9 \x1b"}));
  EXPECT_EQ(std::get<report::Context>(event).renderer, "caf\xef\xbf\xbd \x1b");
}

TEST(Report, TheRepeatCommandQuotesItsFilter) {
  const auto stored = report::decode<Report>(report::parse_json(version_one()));
  EXPECT_EQ(repeat_command(stored, stored.contexts[0], "a; b"), "glproof probe --api gles --filter 'a; b' --device 1");
}

}  // namespace
}  // namespace glproof::test
