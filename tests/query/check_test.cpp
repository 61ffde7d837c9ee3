#include "fleet.hpp"

namespace glproof::query {
namespace {

class Check : public Fleet {
 protected:
  test::Outcome check(const std::string& requirements, test::Words options = {}) {
    write_file(folder / "needs.json", requirements);
    options.insert(options.begin(), {"check", folder / "needs.json", folder.path()});
    return test::glproof(options);
  }

  nlohmann::json answer(const std::string& needs, test::Words options = {}) {
    options.insert(options.end(), {"--format", "json"});
    return nlohmann::json::parse(check(R"({"needs": [)" + needs + "]}", options).out);
  }

  /// Verified, claimed, unknown and unmet.
  std::vector<int> outcomes(const std::string& needs, const test::Words& options = {}) {
    const nlohmann::json counts = answer(needs, options);
    EXPECT_EQ(counts["met"], counts["verified"].get<int>() + counts["claimed"].get<int>());
    return {counts["verified"], counts["claimed"], counts["unknown"], counts["unmet"]};
  }
};

TEST_F(Check, TellsVerifiedClaimedUnknownAndUnmetApart) {
  EXPECT_EQ(outcomes(R"({"check": "format/rgba16f/render"})"), (std::vector{1, 1, 1, 2}));
  EXPECT_EQ(outcomes(R"({"check": "format/rgba16f/render"})", {"--verified-only"}), (std::vector{1, 0, 2, 2}));
  EXPECT_EQ(outcomes(R"({"extension": "GL_KHR_debug"})"), (std::vector{2, 1, 1, 1}));
  EXPECT_EQ(outcomes(R"({"limit": "GL_MAX_TEXTURE_SIZE", "at_least": 8192})"), (std::vector{2, 1, 1, 1}));
  EXPECT_EQ(outcomes(R"({"limit": "GL_MAX_SAMPLES", "at_least": 4})"), (std::vector{0, 0, 5, 0}));
}

TEST_F(Check, ACheckThatARunLeftOutIsUnknownAndNotClaimed) {
  EXPECT_EQ(outcomes(R"({"check": "glsl/300es"})"), (std::vector{0, 3, 2, 0}));
}

TEST_F(Check, IgnoresLetterCase) {
  EXPECT_EQ(outcomes(R"({"Check": "Format/RGBA16F/Render"}, {"extension": "gl_khr_debug"},
                        {"limit": "gl_max_texture_size", "AT_LEAST": 1})"),
            (std::vector{1, 1, 1, 2}));
}

TEST_F(Check, TakesAFileAsItWasPasted) {
  const std::string needs = R"({"needs": [{"limit": "GL_MAX_TEXTURE_SIZE", "at_least": "8192"}]})";
  EXPECT_THAT(check("\xef\xbb\xbfOur needs:\r\n```json\r\n" + needs + "\r\n```\r\n").out,
              testing::HasSubstr("met by 3 of 5"));
}

TEST_F(Check, CountsFallbacksAndRanksNeeds) {
  const nlohmann::json fallbacks =
      answer(R"({"first_of": [{"check": "format/rgba16f/render"}, {"check": "format/rgba8/render"}]})")["fallbacks"];
  EXPECT_EQ(fallbacks[0]["reports"], 2);
  EXPECT_EQ(fallbacks[1]["reports"], 3);
  EXPECT_EQ(fallbacks[1]["may_do_better"], 1);
  const nlohmann::json needs = answer(R"({"extension": "GL_KHR_debug"}, {"check": "format/rgba16f/render"})")["needs"];
  EXPECT_EQ(needs[0], R"({"need": "format/rgba16f/render", "excludes": 2, "by_itself": 1, "unknown": 1})"_json);
}

TEST_F(Check, OneContextMustMeetEveryNeed) {
  std::filesystem::remove_all(store);
  test::put_in_store(
      {.contexts = {{.api = Api::gl_core, .extensions = {{"GL_A_a"}}}, {.api = Api::gles, .extensions = {{"GL_B_b"}}}},
       .missing_contexts = {{"gles1", "no such context"}}},
      store);
  EXPECT_EQ(outcomes(R"({"extension": "GL_B_b"})"), (std::vector{1, 0, 0, 0}));
  EXPECT_EQ(outcomes(R"({"extension": "GL_A_a"}, {"extension": "GL_B_b"})"), (std::vector{0, 0, 0, 1}));
  const auto in_api = [&](const std::string& api) {
    return check(R"({"needs": [{"extension": "GL_B_b"}], "api": [")" + api + "\"]}").out;
  };
  EXPECT_THAT(in_api("gl-core"), testing::HasSubstr(": not met on"));
  EXPECT_THAT(in_api("gles1"), testing::HasSubstr(": not met on"));
  EXPECT_THAT(in_api("gl-compat"), testing::HasSubstr(": unknown on"));
}

TEST_F(Check, GatesOnCoverage) {
  const std::string needs = R"({"needs": [{"extension": "GL_KHR_debug"}]})";
  EXPECT_EQ(check(needs).status, 1);
  EXPECT_EQ(check(needs, {"--min-coverage", "60"}).status, 0);
  EXPECT_EQ(check(needs, {"--min-coverage", "60.1%"}).status, 1);
  EXPECT_THAT(check(needs, {"--min-coverage", "0.95"}).err, testing::HasSubstr("write 95%"));
  EXPECT_EQ(check(needs, {"--min-coverage", "nan"}).status, 2);
  EXPECT_THAT(check(needs).out, testing::Not(testing::HasSubstr("\x1b")));
}

TEST_F(Check, RefusesMistakesAndNamesTheFix) {
  for (const auto& [need, cause] : {
           std::pair{R"({"check": "format/rgba16f/rendr"})", "did you mean format/rgba16f/render?"},
           {R"({"limit": "GL_MAX_TEXTUR_SIZE", "at_least": 1})", "did you mean GL_MAX_TEXTURE_SIZE?"},
           {R"({"limit": "GL_MAX_TEXTURE_SIZE", "atleast": 1})", "did you mean \"at_least\"?"},
           {R"({"limit": "GL_MAX_TEXTURE_SIZE"})", "needs.json: at needs[0]"},
           {R"({"all_of": [{"limit": "GL_MAX_SAMPLES", "at_least": "4k"}]})", "at needs[0].all_of[0].at_least"},
           {R"({"check": "glsl/100", "extension": "GL_KHR_debug"})", "exactly one of"},
           {R"({"check": "glsl/100", "check": "glsl/330"})", "stands twice"},
           {R"({"first_of": []})", "one or more"},
       }) {
    const test::Outcome outcome = check(std::string(R"({"needs": [)") + need + "]}");
    EXPECT_EQ(outcome.status, 2) << need;
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
  }
}

TEST_F(Check, EveryExampleIsMetBySomeDevice) {
  for (const char* name : {"float-ping-pong.json", "hdr-pipeline.json", "es2-etc1.json"}) {
    add("gpuinfo", {.extensions = {{"GL_EXT_color_buffer_float"}}, .limits = {{"GL_MAX_DRAW_BUFFERS", 4}}});
    const test::Outcome outcome =
        check(read_file(test::source_path("examples/requirements") / name), {"--min-coverage", "1%"});
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  }
}

}  // namespace
}  // namespace glproof::query
