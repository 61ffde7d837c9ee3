#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

TEST(Install, AMovedInstallationDoesTheMainJob) {
  const Folder folder;
  ASSERT_EQ(run({"cmake", "--install", binary(".."), "--prefix", folder / "first"}).status, 0);
  std::filesystem::rename(folder / "first", folder / "moved");
  const Outcome outcome = run({folder / "moved/bin/glproof", "run", "--api", "gles", "--filter", "fbo/depth",
                               "--filter", "life/classic/rgba8/nearest/40x40", "-o", folder / "results"},
                              driver::llvmpipe());
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const report::Context context = report::load(folder / "results/report.json").contexts.at(0);
  EXPECT_EQ(context.checks.at("fbo/depth").status, report::Status::pass);
  EXPECT_EQ(context.benchmarks.size(), 1);
}

TEST(Install, BashCompletesCommandsOptionsAndChecks) {
  const auto complete = [](Words typed) {
    typed.insert(
        typed.begin(),
        {"bash", "-c", R"(. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _glproof "$1"; echo "${COMPREPLY[@]}")",
         source_path("src/cli/completion.bash"), binary("glproof")});
    return run(typed).out;
  };
  EXPECT_EQ(complete({"ex"}), "explain export\n");
  EXPECT_EQ(complete({"run", "--ti"}), "--timeout\n");
  EXPECT_EQ(complete({"explain", "timer/e"}), "timer/elapsed\n");
  EXPECT_EQ(complete({"view", "starf"}), "starfield\n");
}

}  // namespace
}  // namespace glproof::test
