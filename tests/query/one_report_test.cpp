#include "fleet.hpp"

namespace glproof::query {
namespace {

class OneReport : public testing::Test {
 protected:
  OneReport() {
    using report::Status;
    report::Context context{.api = Api::gles,
                            .renderer = "Mali-G78",
                            .version = "OpenGL ES 3.1",
                            .checks = {{"format/rgba16f/blend", {{Status::broken, "the sum is wrong"}}},
                                       {"format/rgba32f/blend", {{Status::pass}}},
                                       {"format/rgba32f/linear", {{Status::unsupported, "needs an extension"}}},
                                       {"glsl/precision/mediump", {{Status::pass}, 10}}}};
    context.benchmarks["copy/classic/rgba8/nearest/64x64"].items_per_second = 2e6;
    test::put_in_store({.source = "glproof", .contexts = {context}}, folder_ / "store");
  }

  test::Outcome check(const std::string& needs) {
    write_file(folder_ / "app.json", R"({"needs": [)" + needs + "]}");
    return test::glproof({"check", folder_ / "app.json", folder_ / "store"});
  }

 private:
  test::Folder folder_;
};

TEST_F(OneReport, GetsTheFailingChecksWithTheirRemedies) {
  EXPECT_THAT(
      check(R"({"check": "format/rgba16f/blend"}, {"check": "format/rgba32f/linear"})").out,
      testing::ContainsRegex("^app: not met on Mali-G78.*broken: the sum is wrong\n +Remedy: Use the format rgba32f"
                             ".*unsupported: needs an extension\n +Remedy: Sample with GL_NEAREST"));
}

TEST_F(OneReport, ANeedCanNameAVersionASpeedOrAValue) {
  for (const auto& [need, status] : std::vector<std::pair<std::string, int>>{
           {R"("version": "3.1")", 0},
           {R"("version": 3)", 0},
           {R"("version": "3.2")", 1},
           {R"("version": "new")", 2},
           {R"("version": "3.1", "at_least": 1)", 2},
           {R"("check": "glsl/precision/mediump", "at_least": 10)", 0},
           {R"("check": "glsl/precision/mediump", "at_least": 23)", 1},
           {R"("check": "format/rgba32f/blend", "at_least": 0)", 1},
           {R"("check": "copy/classic/rgba8/nearest/64x64", "at_least": 1e6)", 0},
           {R"("check": "copy/classic/rgba8/nearest/64x64", "at_least": 3e6)", 1}}) {
    EXPECT_EQ(check("{" + need + "}").status, status) << need;
  }
}

}  // namespace
}  // namespace glproof::query
