// Each benchmark must be able to fail.
#include "bench_support.hpp"

namespace glproof::test {
namespace {

using report::Status;

TEST(Faults, OneLostPassInSevenBreaksEveryLifePath) {
  for (const char* size : {"40x40", "1500x1300"}) {
    expect_all(bench(life_paths(size), with_fault("lose-draws:7"), "gl-core", {"--pin=generations=8"}), 3,
               Status::broken, ": expected ");
  }
}

TEST(Faults, OneLostPassInSevenBreaksEveryOtherWorkload) {
  for (const char* size : {"40x40", "40x24"}) {
    expect_all(bench(other_workloads(size), with_fault("lose-draws:7")), other_workload_count, Status::broken,
               ": expected ");
  }
}

TEST(Faults, ARareLossIsSeenToo) {
  const Words filters{"life/classic/rgba8/nearest/40x40", "blur/classic/rgba8/nearest/40x40"};
  expect_all(bench(filters, with_fault("lose-draws:53")), 2, Status::broken, ": expected ");
}

TEST(Faults, AWrongRuleBreaksEveryLifePath) {
  for (const char* size : {"40x40", "256x256"}) {
    const Words paths = life_paths(size);
    expect_all(bench({paths[0]}, with_fault("shader:< 3.5=< 4.5")), 1, Status::broken, ": expected ");
    expect_all(bench({paths[1], paths[2]}, with_fault("shader:odd | middle.centre[j]=odd")), 2, Status::broken,
               ": expected ");
  }
}

TEST(Faults, AWrongSeamIsSeenOnAGridThatRepeats) {
  const Words paths = life_paths("2048x1400");
  expect_all(bench({paths[0]}, with_fault("shader:fract(=(")), 1, Status::broken, ": expected ");
  expect_all(bench({paths[1]}, with_fault("shader:vec2(uv.x + texel.x, y)=vec2(uv.x, y)")), 1, Status::broken,
             ": expected ");
  expect_all(bench({paths[2]}, with_fault("shader:? 0 : y + 1=? y : y + 1")), 1, Status::broken, ": expected ");
}

TEST(Faults, SlightlyWrongWeightsBreakBlurAndHeat) {
  expect_all(
      bench({"blur/*/rgba8/nearest/40x40", "heat/*/rgba32f/*/40x40"}, with_fault("shader:tap(1.0, 0.0)=tap(0.0, 0.0)")),
      2, Status::broken, "after step 1,");
}

TEST(Faults, AFilterThatFallsBackGetsNoSpeed) {
  const Words linear{"blur/*/rgba8/linear/40x40", "sample/*/rgba8/linear/40x40"};
  expect_all(bench(linear, with_fault("replace:0x2601=0x2600")), 2, Status::broken);  // GL_LINEAR, GL_NEAREST
  // GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_NEAREST
  expect_all(bench({"sample/*/rgba8/trilinear/40x40"}, with_fault("replace:0x2703=0x2701")), 1, Status::broken);
}

TEST(Faults, WronglyDecodedBlocksBreakSample) {
  expect_all(bench({"sample/*/compressed_rgb_s3tc_dxt1/nearest/256x40"}, with_fault("shader:.rgb,=.bgr,")), 1,
             Status::broken);
}

TEST(Faults, LostTransfersAreSeen) {
  expect_all(bench({"upload/*/40x24"}, with_fault("ignore:glTexSubImage2D")), 4, Status::broken, ": expected ");
  expect_all(bench({"readback/*/40x24"}, with_fault("ignore:glReadPixels")), 4, Status::broken, ": expected ");
  // GL_BGRA, GL_RGBA
  expect_all(bench({"readback/*/bgra8/*/40x24"}, with_fault("replace:0x80E1=0x1908")), 2, Status::broken,
             ": expected ");
}

TEST(Faults, AFormatWithTooFewBitsBreaksHeat) {
  // GL_RGBA32F, GL_RGBA8
  expect_all(bench({"heat/*/rgba32f/*/40x40"}, with_fault("replace:0x8814=0x8058")), 1, Status::broken);
}

TEST(Faults, AFalseTimerIsLeftOut) {
  const Words filter{"copy/*/rgba8/*/40x40"};
  EXPECT_TRUE(bench(filter, driver::softpipe()).begin()->second.gpu_ns.has_value());
  const auto results = bench(filter, with_fault("timer:3", driver::softpipe()));
  expect_all(results, 1, Status::pass);
  EXPECT_FALSE(results.begin()->second.gpu_ns.has_value());
}

TEST(Faults, ACrashCostsOneBenchmark) {
  const auto results = bench({"life/compute/*/40x40", "swap/reattach/*"}, with_fault("crash:glDispatchCompute"));
  EXPECT_EQ(results.at("life/compute/none/none/40x40").status, Status::crash);
  EXPECT_EQ(results.at("swap/reattach/rgba8/nearest/40x40").status, Status::pass);
}

}  // namespace
}  // namespace glproof::test
