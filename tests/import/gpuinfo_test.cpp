#include <boost/algorithm/string.hpp>

#include "samples.hpp"

namespace glproof::import {
namespace {

TEST(Gpuinfo, TidiesValuesAndLeavesTheDoubtfulUnknown) {
  const report::Report report = convert(gpuinfo_sample).reports.at(0);
  EXPECT_EQ(report.created, "2019-05-06T07:08:09Z");
  EXPECT_EQ(report.system.model, "9008");
  EXPECT_EQ(report.system.os, "Android 9");
  const report::Context& context = report.contexts.at(0);
  EXPECT_EQ(context.api, Api::gles);
  EXPECT_EQ(context.extensions, std::vector<std::string>{"GL_OES_one"});
  EXPECT_EQ(context.limits, (report::ByName<double>{{"GL_MAX_DRAW_BUFFERS", 4},
                                                    {"GL_MAX_TEXTURE_SIZE", 4096},
                                                    {"GL_MAX_VERTEX_ATTRIBS", 16},
                                                    {"GL_MIN_PROGRAM_TEXEL_OFFSET", -8}}));
}

TEST(Gpuinfo, DropsThePerson) {
  EXPECT_THAT(converted_json(gpuinfo_sample), testing::Not(testing::HasSubstr("Person")));
}

TEST(Gpuinfo, DoesNotGuessAnAmbiguousDate) {
  const Converted converted = convert(boost::replace_all_copy(gpuinfo_sample, "2019-05-06", "05/06/2019"));
  EXPECT_EQ(converted.reports.at(0).created, "");
  EXPECT_THAT(converted.notes, testing::ElementsAre(testing::HasSubstr("05/06/2019")));
}

TEST(Gpuinfo, AnEmptyListIsUnknown) {
  const std::string text = boost::replace_all_copy(gpuinfo_sample, R"("GL_OES_one", )", "");
  EXPECT_EQ(convert(text).reports.at(0).contexts.at(0).extensions, std::nullopt);
}

TEST(Gpuinfo, IsFoundInProseArraysAndStreams) {
  const std::string clean = converted_json(gpuinfo_sample);
  EXPECT_EQ(converted_json("$ cat ${HOME}/r.json\n```json\n" + gpuinfo_sample + "```\nThanks :-}\n"), clean);
  EXPECT_EQ(converted_json("[" + gpuinfo_sample + "," + gpuinfo_sample + "]"), clean + clean);
  EXPECT_THAT([] { convert(gpuinfo_sample.substr(0, 300)); }, refuses_with("not valid JSON"));
}

}  // namespace
}  // namespace glproof::import
