// An error of glproof's own is never published as a verdict on the driver.
#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

const char* const is_ours = "This error is glproof's, and no verdict on the driver";

TEST(OwnError, InACheckEndsTheRunAndKeepsTheResultsSoFar) {
  const Folder folder;
  const Outcome outcome = glproof({"probe", "--api", "gl-core", "--filter", "format/r*16f/store", "--egl-library",
                                   faulty_driver(), "-o", folder / "report.json"},
                                  with_fault("throw:0x822F"));
  EXPECT_EQ(outcome.status, 70);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("a mistake in the calling code"), HasSubstr(is_ours)));
  const report::Report report = report::load(folder / "report.json");
  EXPECT_TRUE(report.partial);
  ASSERT_THAT(report.contexts.at(0).checks, ElementsAre(Key("format/r16f/store")));
  EXPECT_EQ(report.contexts.at(0).checks.begin()->second.status, report::Status::pass);
}

TEST(OwnError, InABenchmarkKeepsTheChecks) {
  const Folder folder;
  const Outcome outcome = glproof({"run", "--api", "gl-core", "--filter", "fbo/depth", "--filter",
                                   "life/compute/*/40x40", "--egl-library", faulty_driver(), "-o", folder.path()},
                                  with_fault("throw:glDispatchCompute"));
  EXPECT_EQ(outcome.status, 70);
  EXPECT_THAT(outcome.err, HasSubstr(is_ours));
  const report::Context context = report::load(folder / "report.json").contexts.at(0);
  EXPECT_THAT(context.checks, ElementsAre(Key("fbo/depth")));
  EXPECT_THAT(context.benchmarks, testing::IsEmpty());
}

// glproof can read an image from its standard input, but its child cannot.
TEST(OwnError, AFileThatAChildCannotReadIsBadInput) {
  const Folder folder;
  write_file(folder / "bad.shader_test", "[require]\nGLSL >= 1.10\n[test]\ndraw rect -1\n");
  const Outcome outcome =
      run({binary("glproof-case"), "--api", "gl-compat", "--case", folder / "bad.shader_test"}, driver::llvmpipe());
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr(R"("bad_input":true)"), testing::Not(HasSubstr(R"("check")"))));
}

TEST(OwnError, AChildRunAloneFailsIfItCannotWrite) {
  for (const Words& command : {Words{binary("glproof-fbo"), "--filter", "fbo/depth"},
                               Words{binary("glproof-bench"), "--filter", "life/packed/*/40x40"}}) {
    Words words{"sh", "-c", R"("$@" >/dev/full)", "-"};
    words.insert(words.end(), command.begin(), command.end());
    const Outcome outcome = run(words, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 2) << command[0];
    EXPECT_THAT(outcome.err, HasSubstr("standard output: cannot write"));
  }
}

}  // namespace
}  // namespace glproof::test
