// Each workload must be right on a sound driver, at awkward sizes too.

#include "bench_support.hpp"
#include "core/base/median.hpp"

namespace glproof::test {
namespace {

using report::Status;

TEST(Workloads, LifeIsRightAtAnySize) {
  // Between them, these end a row on each word of a quad.
  for (const char* size : {"40x24", "37x23", "130x3", "1111x777"}) {
    expect_all(bench(life_paths(size), driver::llvmpipe(), "gl-core", {"--pin=generations=8"}), 3, Status::pass);
  }
}

TEST(Workloads, LifeIsRightOnEs) {
  expect_all(bench(life_paths("1000x333"), driver::llvmpipe(), "gles"), 3, Status::pass);
}

TEST(Workloads, TheOthersAreRightOnGridsThatAreNotSquare) {
  expect_all(bench(other_workloads("40x24")), other_workload_count, Status::pass);
  expect_all(bench(other_workloads("1000x333")), other_workload_count, Status::pass);
}

TEST(Workloads, ClassicLifeRunsOnEveryKindOfFormat) {
  Words filters;
  for (const std::string format : {"r8ui", "rgba16i", "rg8_snorm", "srgb8_alpha8", "rgb565", "r11f_g11f_b10f"}) {
    filters.push_back("life/classic/" + format + "/*/40x24");
  }
  expect_all(bench(filters), 6, Status::pass);
  expect_all(bench({"life/classic/sr8/*/40x24"}), 1, Status::unsupported, "format/sr8/render");
}

TEST(Workloads, AnOldCardRunsClassicLifeAndSaysWhatTheOtherPathsNeed) {
  const Words paths = life_paths("37x23");
  for (const char* api : {"gl-compat", "gles"}) {
    expect_all(bench({paths[0]}, driver::gl21(), api), 1, Status::pass);
    expect_all(bench({paths[1], paths[2]}, driver::gl21(), api), 2, Status::unsupported, "needs OpenGL");
  }
  expect_all(bench({paths[0]}, driver::gl14(), "gl-compat"), 1, Status::unsupported, "needs OpenGL 2.0");
}

TEST(Workloads, TheSettingsForGpusAreRightAndCanBePinned) {
  const report::ByName<std::int64_t> pins{{"generations", 6}, {"rows", 7},        {"lanes", 32},    {"unroll", 4},
                                          {"gate_inputs", 3}, {"shuffle", 0},     {"keep_sums", 1}, {"prefetch", 1},
                                          {"by_columns", 0},  {"fetch_texels", 0}};
  Words arguments;
  for (const auto& [name, value] : pins) arguments.push_back("--pin=" + name + "=" + std::to_string(value));
  const auto results = bench({"life/compute/*/301x45"}, driver::llvmpipe(), "gles", arguments);
  expect_all(results, 1, Status::pass);
  EXPECT_EQ(results.begin()->second.settings, pins);
}

TEST(Workloads, OnHardwareTheSearchIsAmongSettingsForGpus) {
  const auto results =
      bench({"life/compute/*/256x64"}, with_fault("renderer:Some GPU"), "gl-core", {"--pin=generations=2"});
  expect_all(results, 1, Status::pass);
  EXPECT_GE(results.begin()->second.settings.at("lanes"), 32);
}

TEST(Workloads, HeatDriftsLessInWiderFormats) {
  const auto results = bench({"heat/*/rgba8/*/40x40", "heat/*/rgba16f/*/40x40", "heat/*/rgba32f/*/40x40"});
  const auto drift = [&](const std::string& format) {
    return results.at("heat/classic/" + format + "/nearest/40x40").drift.value_or(-1);
  };
  EXPECT_GT(drift("rgba8"), drift("rgba16f"));
  EXPECT_GT(drift("rgba16f"), 100 * drift("rgba32f"));
  EXPECT_GT(drift("rgba32f"), 0);
}

TEST(Workloads, AResultHoldsItsSamplesAndWhatFollowsFromThem) {
  const auto results = bench({"life/classic/rgba8/*/256x256", "copy/classic/rgba8/*/1024x1024"});
  const report::Benchmark& life = results.at("life/classic/rgba8/nearest/256x256");
  ASSERT_GE(life.samples_ns.size(), 5);
  const double speed = life.items_per_second.value_or(0);
  EXPECT_NEAR(speed * stats::median(life.samples_ns) / 1e9, 256 * 256, 10);
  EXPECT_NEAR(life.bytes_per_second.value_or(0) / speed, 8, 1e-3);
  const double copy = results.at("copy/classic/rgba8/nearest/1024x1024").items_per_second.value_or(0);
  EXPECT_NEAR(life.copy_share.value_or(0), speed / copy, 1e-2);
  EXPECT_THAT(life.stop_reason, testing::AnyOf("low-noise", "noise-settled", "time-limit"));
  EXPECT_TRUE(life.spread && life.steps_per_sample && life.workload_version);
}

TEST(Workloads, AGridTooLargeOrTooSlowIsSkippedWithTheReason) {
  expect_all(bench(life_paths("9999999x9999999")), 3, Status::skipped, "too ");
  expect_all(bench({"life/classic/rgba8/*/99999x1"}), 1, Status::skipped, "too large");
  expect_all(bench({"life/classic/rgba8/*/8192x8192"}, driver::softpipe()), 1, Status::skipped, "too slow");
}

TEST(Workloads, WithoutShadersEachIsUnsupported) {
  const Benchmarks results = bench({"*"}, driver::gl14(), "gl-compat");
  EXPECT_GT(results.size(), 40);
  expect_all(results, results.size(), report::Status::unsupported);
}

}  // namespace
}  // namespace glproof::test
