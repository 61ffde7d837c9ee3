#include "fleet.hpp"

namespace glproof::query {
namespace {

class Query : public Fleet {
 protected:
  test::Outcome query(test::Words options) {
    options.insert(options.begin(), "query");
    options.push_back(store);
    return test::glproof(options);
  }

  int count(test::Words options) {
    options.emplace_back("--count");
    return std::stoi(query(options).out);
  }
};

TEST_F(Query, FiltersByFeatureAndStatus) {
  EXPECT_EQ(count({}), 5);
  EXPECT_EQ(count({"--feature", "format/rgba16f/render"}), 2);
  EXPECT_EQ(count({"--feature", "format/rgba16f/render", "--status", "unsupported,unknown"}), 2);
  EXPECT_EQ(count({"--feature", "GL_KHR_debug", "--status", "unsupported"}), 1);
  EXPECT_EQ(count({"--feature", "GL_KHR_debug", "--feature", "format/rgba16f/render"}), 2);
  EXPECT_EQ(count({"--feature", "*color_buffer*"}), 3);
  EXPECT_EQ(count({"--status", "Broken"}), 1);
}

TEST_F(Query, FiltersByDevice) {
  EXPECT_EQ(count({"--vendor", "arm"}), 2);
  EXPECT_EQ(count({"--gpu", "adreno 640"}), 1);
  EXPECT_EQ(count({"--api", "gl-core,gles1"}), 0);
  EXPECT_EQ(count({"--hardware-only"}), 4);
  EXPECT_EQ(count({"--verified-only"}), 2);
}

TEST_F(Query, NamesMatchAsWholeWords) {
  add("gpuinfo", {.renderer = "Mali-G780 MP2"});
  EXPECT_EQ(count({"--gpu", "Mali-G78"}), 1);
  EXPECT_EQ(count({"--gpu", "mali g78*"}), 2);
  EXPECT_EQ(count({"--gpu", "G780"}), 1);
  EXPECT_EQ(count({"--gpu", "adreno 6"}), 0);
  EXPECT_EQ(count({"--vendor", "ar"}), 0);
}

TEST_F(Query, DatesAndLabelsNarrowEveryCommand) {
  for (const auto& [created, pool] :
       {std::pair{"2021-12-31T23:59:59Z", "a"}, {"2022-01-01T00:00:00Z", "a"}, {"2024-06-01T00:00:00Z", "b"}}) {
    test::put_in_store(
        {.created = created, .source = "gpuinfo", .labels = {{"pool", pool}}, .contexts = {{.renderer = pool}}}, store);
  }
  EXPECT_EQ(count({"--since", "2022"}), 2);
  EXPECT_EQ(count({"--since", "2022-01-02"}), 1);
  EXPECT_EQ(count({"--since", "2022", "--label", "pool=a"}), 1);
  EXPECT_THAT(query({}).out, testing::HasSubstr("dated 2021-12-31 to 2024-06-01, and 5 undated"));
  EXPECT_THAT(query({"--since", "2022"}).err, testing::HasSubstr("left out 5 undated reports"));
  for (const char* date : {"22", "2022-02-30", "last year", "2030"})
    EXPECT_EQ(query({"--since", date}).status, 2) << date;

  write_file(folder / "needs.json", R"({"needs": [{"version": "3.0"}]})");
  const auto total = [&](test::Words options) {
    options.insert(options.begin(), {"check", folder / "needs.json", store, "--format", "json"});
    return nlohmann::json::parse(test::glproof(options).out)["total"];
  };
  EXPECT_EQ(total({"--since", "2022"}), 2);
  EXPECT_EQ(total({"--label", "pool=b"}), 1);
  EXPECT_EQ(total({"--vendor", "arm", "--gpu", "*G78", "--hardware-only"}), 1);
  test::glproof({"matrix", store, "-o", folder / "site", "--since", "2023"});
  EXPECT_THAT(read_file(folder / "site/index.html"),
              testing::AllOf(testing::HasSubstr("2024-06-01T"), testing::Not(testing::HasSubstr("2022-01-01T"))));
}

TEST_F(Query, FiltersByLimit) {
  for (const auto& [test, reports] :
       {std::pair{">=8192", 3}, {">8192", 0}, {" < 8192", 1}, {"<=8192", 4}, {"=2048", 1}, {"", 4}}) {
    EXPECT_EQ(count({"--limit", std::string("GL_MAX_TEXTURE_SIZE") + test}), reports) << test;
  }
  EXPECT_EQ(query({"--limit", "GL_MAX_TEXTURE_SIZE>=lots"}).status, 2);
}

TEST_F(Query, JsonNamesTheDeviceAndTheResult) {
  const nlohmann::json found = nlohmann::json::parse(query({"--status", "broken", "--format", "json"}).out);
  EXPECT_EQ(found["total"], 5);
  EXPECT_EQ(found["contexts"][0]["gpu"], "Mali-T880");
  EXPECT_EQ(found["contexts"][0]["features"], R"({"format/rgba16f/render": "broken"})"_json);
}

TEST_F(Query, DriverTextStaysTextInASpreadsheetAndATerminal) {
  EXPECT_THAT(query({"--format", "csv"}).out, testing::HasSubstr(R"(,"'=Adreno ""305""\x1b[2J",)"));
  EXPECT_THAT(query({}).out, testing::HasSubstr(R"("305"\x1b[2J)"));
}

TEST_F(Query, PointsOutMisspeltNames) {
  EXPECT_THAT(query({"--feature", "glsl/33"}).err, testing::HasSubstr("no check is named glsl/33; did you mean"));
  EXPECT_THAT(query({"--feature", "GL_KHR_debg"}).err, testing::HasSubstr("did you mean GL_KHR_debug?"));
}

}  // namespace
}  // namespace glproof::query
