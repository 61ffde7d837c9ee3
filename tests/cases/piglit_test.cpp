// glproof and piglit's shader_runner agree, on piglit's files and on those that glproof saves.
#include <gmock/gmock.h>

#include <filesystem>

#include "support/support.hpp"

namespace glproof::test {
namespace {

namespace fs = std::filesystem;

class Piglit : public testing::Test {
 protected:
  void SetUp() override {
    if (!fs::exists(GLPROOF_SHADER_RUNNER)) GTEST_SKIP() << "piglit is not installed";
  }

  /// "pass", "fail" or "skip".
  static std::string result_of(const std::string& file, const std::string& runner_suffix = "") {
    Environment environment = driver::llvmpipe();
    environment["PIGLIT_PLATFORM"] = "surfaceless_egl";
    const std::string out = run({GLPROOF_SHADER_RUNNER + runner_suffix, file, "-auto", "-fbo"}, environment).out;
    const std::string before = R"("result": ")";
    return out.substr(out.rfind(before) + before.size(), 4);
  }
};

TEST_F(Piglit, ItsFilesGetItsVerdictsAndFailOnAFaultyDriver) {
  const fs::path root = fs::path(GLPROOF_SHADER_RUNNER).parent_path().parent_path();
  Words arguments{"probe", "--api", "gl-compat", "--filter", "case/*", "--case"};
  const std::size_t first_file = arguments.size();
  for (const char* name :
       {"generated_tests/spec/glsl-1.10/execution/built-in-functions/fs-atan-vec2-vec2",
        "generated_tests/spec/glsl-1.10/execution/built-in-functions/vs-op-eq-bvec2-bvec2-using-if",
        "generated_tests/spec/glsl-1.20/execution/built-in-functions/vs-op-mult-mat2x3-mat4x2",
        "generated_tests/spec/glsl-1.30/execution/built-in-functions/fs-op-rshift-uvec3-int",
        "tests/spec/glsl-1.10/execution/glsl-fs-functions-samplers",
        "tests/spec/glsl-1.20/execution/clipping/vs-clip-vertex-enables",
        "tests/spec/glsl-1.30/execution/fs-textureLod-miplevels",
        "tests/spec/glsl-1.40/uniform_buffer/fs-mat4-row-major", "tests/spec/glsl-1.50/execution/geometry-basic",
        "tests/spec/arb_tessellation_shader/execution/compatibility/tes-clamp-vertex-color",
        "tests/spec/glsl-1.30/execution/vs-textureSize-compare"})
    arguments.push_back((root / name).string() + ".shader_test");

  const auto sound = report_of(arguments, driver::llvmpipe()).contexts.at(0).checks;
  const auto faulty = report_of(arguments, with_fault("wrong-pixels")).contexts.at(0).checks;
  for (std::size_t i = first_file; i < arguments.size(); ++i) {
    const std::string name = "case/" + fs::path(arguments[i]).stem().string();
    EXPECT_EQ(result_of(arguments[i]), "pass") << name;
    EXPECT_EQ(name_of(sound.at(name).status), "pass") << name << ": " << sound.at(name).detail;
    EXPECT_EQ(name_of(faulty.at(name).status), "broken") << name;
  }
}

TEST_F(Piglit, RunsTheFailuresThatGlproofSaves) {
  const Folder folder;
  const std::string report = folder / "report.json";
  const Outcome probed = glproof({"probe", "--api", "gl-core,gles", "-o", report, "--egl-library", faulty_driver(),
                                  "--filter", "builtin/inverse/mat/highp/fragment", "--filter", "lang/scopes/vertex",
                                  "--filter", "fault/abs-int", "--filter", "link/locations"},
                                 with_fault("ignore:glDrawArrays"));
  ASSERT_EQ(probed.status, 0) << probed.err;
  ASSERT_EQ(glproof({"cases", report, "-o", folder / "saved"}).status, 0);
  for (const char* stem :
       {"builtin-inverse-mat-highp-fragment", "lang-scopes-vertex", "fault-abs-int", "link-locations"}) {
    const std::string name = std::string(stem) + ".shader_test";
    EXPECT_EQ(result_of(folder / ("saved/gl-core/" + name)), "pass") << stem;
    EXPECT_EQ(result_of(folder / ("saved/gles/" + name), "_gles3"), "pass") << stem;
    EXPECT_THAT(read_text(folder / ("saved/gles/" + name)), testing::HasSubstr("# Verdict: broken: "));
  }

  const std::string file = folder / "saved/gl-core/builtin-inverse-mat-highp-fragment.shader_test";
  std::string text = read_text(file);
  write_file(file, text.insert(text.find("uniform int which;"), "#define inverse(m) transpose(inverse(m))\n"));
  EXPECT_EQ(result_of(file), "fail");

  write_file(file, "my own");
  EXPECT_THAT(glproof({"cases", report, "-o", folder / "saved"}).err, testing::HasSubstr("not replaced"));
}

}  // namespace
}  // namespace glproof::test
