// `--case`, on a real driver.
#include <gmock/gmock.h>

#include "support/support.hpp"

namespace glproof::test {
namespace {

using testing::HasSubstr;

/// Draws gl_Color, and then does `commands`.
std::string case_with(const std::string& commands, const std::string& requirement = "") {
  return "[require]\nGLSL >= 1.10\n" + requirement + R"(
[vertex shader]
void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color; }
[fragment shader]
void main() { gl_FragColor = gl_Color; }
[test]
)" + commands +
         '\n';
}

const std::string draws_white = "draw rect -1 -1 2 2\nprobe all rgba 1 1 1 1";

TEST(CaseOption, EachFileGetsItsVerdict) {
  const Folder folder;
  const auto put = [&](const std::string& stem, const std::string& text) {
    write_file(folder / (stem + ".shader_test"), text);
  };
  put("a-sets-state", case_with("color 1 0 0 1\northo\ndraw rect 0 0 9 9\nprobe rgb 8 8 1 0 0\nprobe rgb 9 9 0 0 0"));
  put("b-needs-none", case_with(draws_white));
  put("deep/utf16", as_utf16(case_with(draws_white)));
  put("deep/twin", case_with("draw rect -1 -1 2 2\nprobe rect rgba (3, 5, 2, 2) (0, 1, 0, 1)"));
  put("other/twin", case_with("ssbo 0 16\n" + draws_white));
  put("no-probe", case_with("draw rect -1 -1 2 2"));
  put("outside", case_with("probe rgb 250 0 0 0 0"));
  put("extension", case_with(draws_white, "GL_NOBODY_has_this"));
  put("links", case_with("link error"));
  write_file(folder / "notes.txt", "no case");

  const report::Report report = report_of({"probe", "--case", folder.path(), "--case", folder / "links.shader_test",
                                           "--filter", "case/*", "--api", "gl-core,gl-compat,gles"},
                                          driver::llvmpipe());
  const auto verdict = [&](int context, const std::string& name) {
    const report::Check& check = report.contexts.at(context).checks.at("case/" + name);
    return std::string(name_of(check.status)) + ": " + check.detail;
  };
  EXPECT_EQ(report.contexts.at(1).checks.size(), 9);
  for (const char* name : {"a-sets-state", "b-needs-none", "utf16"}) EXPECT_EQ(verdict(1, name), "pass: ") << name;
  EXPECT_THAT(verdict(1, "deep/twin"), testing::StartsWith("broken: line 10, pixel 3,5: expected (0 ±"));
  EXPECT_EQ(verdict(1, "other/twin"), "skipped: line 9: glproof does not support the command \"ssbo\"");
  EXPECT_EQ(verdict(1, "no-probe"), "unverified: the case has no probe");
  EXPECT_EQ(verdict(1, "outside"), "skipped: line 9 probes no pixel of the 250x250 target");
  EXPECT_EQ(verdict(1, "extension"), "unsupported: needs GL_NOBODY_has_this");
  EXPECT_EQ(verdict(1, "links"), "broken: line 9: expected a link error, observed success");
  EXPECT_EQ(verdict(0, "utf16"), "unsupported: the case is for the compatibility profile");
  EXPECT_EQ(verdict(2, "utf16"), "unsupported: the case is for desktop OpenGL");
}

TEST(CaseOption, BadInputStopsTheRunAndNamesItsCause) {
  const Folder folder;
  const auto refusal = [](const Words& more) {
    Words arguments{"probe", "--filter", "case/*", "--case"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const Outcome outcome = glproof(arguments, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 2);
    return outcome.err;
  };
  EXPECT_THAT(refusal({folder.path()}), HasSubstr("holds no .shader_test file"));
  const std::string file = folder / "mine.shader_test";
  EXPECT_THAT(refusal({file}), HasSubstr("mine.shader_test: cannot read"));
  write_file(file, case_with("draw rect 1"));
  EXPECT_THAT(refusal({folder.path()}), HasSubstr("mine.shader_test:9: \"draw rect\" needs 4 arguments"));
  write_file(file, case_with(draws_white));
  EXPECT_THAT(refusal({folder.path(), "-o", file}), HasSubstr("an input of this command"));
}

}  // namespace
}  // namespace glproof::test
