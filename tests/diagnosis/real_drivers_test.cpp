// The reports of release 0.2.0 read as the causes in docs/drivers.md, and injected faults as one problem each.
#include <nlohmann/json.hpp>

#include "analysis/store/reader.hpp"
#include "problems.hpp"

namespace glproof::diagnosis {
namespace {

report::Opened submitted(const std::string& driver) {
  const std::filesystem::path folder = test::source_path("reports/submitted");
  for (const std::filesystem::path& file : report::find_reports({&folder, 1})) {
    const std::string text = read_file(file);
    if (text.find("\"" + driver + "\"") == std::string::npos) continue;
    report::Report report = report::load(file);
    if (report.tool.version == "0.2.0" && report.labels["driver"] == driver) return {file, std::move(report)};
  }
  throw std::runtime_error("no report of " + driver);
}

constexpr const char* s3tc = "Uploading S3TC (DXT) textures is refused in ES 1";

TEST(OldReports, LlvmpipeHasTwoProblems) {
  const report::Report report = submitted("llvmpipe").report;
  const Diagnosis diagnosis = diagnose(report);
  EXPECT_THAT(titles_of(report),
              ElementsAre(s3tc, "Timing work on the GPU (elapsed and timestamp) gives wrong results"));
  EXPECT_EQ(diagnosis.failed, 18);
  EXPECT_THAT(diagnosis.problems.at(0).remedy.text, testing::StartsWith("Use the format rgba8 in place of"));
  EXPECT_THAT(diagnosis.problems.at(0).remedy.text, testing::Not(HasSubstr("power of two")));
  EXPECT_THAT(diagnosis.caveats, testing::Not(testing::Contains(HasSubstr("filtered"))));
}

TEST(OldReports, SoftpipeHasFourProblems) {
  EXPECT_THAT(titles_of(submitted("softpipe").report),
              ElementsAre("Antialiasing targets by multisampling is refused",
                          "Blending into signed normalized textures gives wrong results", s3tc,
                          HasSubstr("(sample, rgba8, trilinear) gives wrong results")));
}

TEST(OldReports, SwiftshaderKeepsItsCausesApart) {
  EXPECT_THAT(titles_of(submitted("swiftshader").report),
              testing::UnorderedElementsAre(s3tc, HasSubstr("Uploading EAC textures"),
                                            HasSubstr("Uploading sluminance8_alpha8"), HasSubstr("Blending into sRGB"),
                                            HasSubstr("Reading half-float")));
  EXPECT_THAT(titles_of(submitted("gl14").report), ElementsAre(HasSubstr("draw-buffer and read-buffer")));
}

TEST(OldReports, ExplainPrintsThemAsTextAndAsJson) {
  const std::string file = submitted("llvmpipe").file;
  EXPECT_THAT(test::glproof({"explain", file}).out, HasSubstr("\nThis driver has 2 problems, in uploading S3TC"));
  const auto problems = nlohmann::json::parse(test::glproof({"explain", file, "--format", "json"}).out)["problems"];
  ASSERT_EQ(problems.size(), 2);
  EXPECT_EQ(problems[0]["results"].size(), 12);
  EXPECT_EQ(problems[1]["results"][0]["name"], "timer/elapsed");
  EXPECT_THAT(problems[1]["affects"], HasSubstr("Profilers"));
  EXPECT_THAT(test::glproof({"explain", "absent.json"}).err, HasSubstr("absent.json"));
  EXPECT_THAT(test::glproof({"explain", test::source_path("reports/submitted")}).err, HasSubstr("name one report"));
}

report::Report under(const std::string& fault) {
  return test::report_of({"probe", "--api", "gles", "--filter", "format/rgba[81]*", "--filter", "format/rgba32f/*",
                          "--filter", "format/srgb8_alpha8/*", "--filter", "fbo/srgb-*", "--filter", "raster/w*"},
                         test::with_fault(fault));
}

TEST(InjectedFaults, EachIsOneProblemWithARemedyThatPasses) {
  for (const auto& [fault, title, remedy] : std::vector<std::array<std::string, 3>>{
           {"replace:0x0BE2=0x0BD0", "Blending into textures gives wrong results", "Ping-pong"},
           {"ignore:glBlitFramebuffer", "Antialiasing targets by multisampling gives wrong results", "larger size"},
           {"replace:0x8C43=0x8058", "Uploading srgb8_alpha8 textures gives wrong results", "rgba16f"}}) {
    const report::Report report = under(fault);
    ASSERT_THAT(titles_of(report), ElementsAre(title));
    const Remedy found = diagnose(report).problems.front().remedy;
    EXPECT_THAT(found.text, HasSubstr(remedy));
    EXPECT_EQ(found.basis, Basis::shown) << found.text;
  }
}

TEST(InjectedFaults, WrongPixelsEverywhereMakeADriverUnusable) {
  const report::Report report = under("wrong-pixels");
  EXPECT_EQ(diagnose(report).answer, "This driver is unusable in ES 2+.");
  EXPECT_THAT(titles_of(report), ElementsAre("The basics fail in ES 2+"));
}

TEST(Summary, AFilteredRunSaysSoFirst) {
  const std::string out = test::glproof({"probe", "--api", "gles", "--filter", "fbo/depth"}).out;
  EXPECT_THAT(out, testing::ContainsRegex("only part of the driver was checked.*filtered.*fbo/depth.*pass +gles"));
}

}  // namespace
}  // namespace glproof::diagnosis
