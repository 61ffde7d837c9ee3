// glproof-bench on its own.
#include "bench_support.hpp"
#include "host/native/system/files.hpp"

namespace glproof::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Outcome bench_alone(Words arguments) {
  arguments.insert(arguments.begin(), binary("glproof-bench"));
  return run(arguments, driver::llvmpipe());
}

TEST(Executable, TheDefaultRunCoversAllThreeLifePathsAndEveryWorkload) {
  const std::string names = bench_alone({"--list"}).out;
  for (const char* name :
       {"life/classic/rgba8/nearest/1024x1024", "life/packed/rgba32ui/nearest/4096x4096",
        "life/compute/none/none/8192x8192", "copy/", "blur/", "heat/", "sample/", "swap/", "upload/", "readback/"}) {
    EXPECT_THAT(names, HasSubstr(name));
  }
  EXPECT_THAT(names, Not(HasSubstr("65536")));
  EXPECT_THAT(bench_alone({"--list", "--full"}).out, HasSubstr("life/compute/none/none/65536x65536"));
}

TEST(Executable, ACompatibilityProfileRepeatsOnlyLifeUnlessItIsAllThereIs) {
  const Words list{binary("glproof-bench"), "--list", "--api", "gl-compat"};
  EXPECT_THAT(run(list, driver::llvmpipe()).out, testing::AllOf(HasSubstr("life/"), Not(HasSubstr("blur/"))));
  EXPECT_THAT(run(list, driver::gl21()).out, HasSubstr("blur/"));
}

TEST(Executable, AFilterReachesBeyondTheDefaultRun) {
  EXPECT_EQ(bench_alone({"--list", "--filter", "LIFE/packed/*/123X45"}).out, "life/packed/rgba32ui/nearest/123x45\n");
  EXPECT_THAT(bench_alone({"--list", "--filter", "life/classic/r8ui/*"}).out, HasSubstr("r8ui/nearest/1000x333"));
  EXPECT_EQ(bench_alone({"--filter", "life/*/0x5"}).status, 2);
}

TEST(Executable, ABadPinIsRefusedByName) {
  const Outcome unknown = bench_alone({"--pin", "speed=11"});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("no setting speed; choose from generations"));
  EXPECT_THAT(bench_alone({"--pin", "generations=7"}).err, HasSubstr("an even number from 2 to 20"));
}

TEST(Executable, GoogleBenchmarksFlagsApplyAndItsCompareReadsTheOutput) {
  const Folder folder;
  const Outcome outcome = bench_alone({"--benchmark_filter=swap/reattach", "--benchmark_repetitions=2",
                                       "--benchmark_min_time=0.03", "--benchmark_out=" + folder / "out.json"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, Not(HasSubstr("two-fbos")));
  EXPECT_THAT(read_file(folder / "out.json"), HasSubstr("swap/reattach/rgba8/nearest/40x40/manual_time_median"));

  const std::string compare = "/usr/share/benchmark/compare.py";
  if (run({"/usr/bin/python3", "-B", compare, "--help"}).status != 0)
    GTEST_SKIP() << "needs libbenchmark-tools and SciPy";
  const Outcome compared =
      run({"/usr/bin/python3", "-B", compare, "--no-color", "benchmarks", folder / "out.json", folder / "out.json"});
  EXPECT_EQ(compared.status, 0) << compared.err;
  EXPECT_THAT(compared.out, testing::ContainsRegex("40x40/manual_time_median +\\+0\\.0000"));
}

TEST(Executable, GoogleBenchmarksEnvironmentDoesNotChangeAReport) {
  Environment environment = driver::llvmpipe();
  environment["BENCHMARK_FILTER"] = "nothing";
  expect_all(bench({"swap/reattach/*"}, environment), 1, report::Status::pass);
}

}  // namespace
}  // namespace glproof::test
