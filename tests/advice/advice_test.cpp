#include "analysis/advice/advice.hpp"

#include <gmock/gmock.h>

namespace glproof::advice {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

report::Context with_speeds(const std::map<std::string, double>& speeds) {
  report::Context context;
  for (const auto& [name, speed] : speeds) context.benchmarks[name].items_per_second = speed;
  return context;
}

TEST(Advice, SaysNothingWithoutBenchmarks) { EXPECT_THAT(advise({}), IsEmpty()); }

TEST(Advice, NamesTheFastestSetUpAndItsLeadOverThePlainOne) {
  EXPECT_THAT(
      advise(with_speeds({{"life/classic/rgba8/nearest/1024x1024", 2e8},
                          {"life/packed/rgba32ui/nearest/4096x4096", 2e10},
                          {"life/compute/none/none/1024x1024", 4e10},
                          {"life/compute/none/none/8192x8192", 8e10}})),
      ElementsAre(
          "Fastest verified ping-pong: the compute path at 8192x8192, 80 Gcells/s; at 1024x1024 it is 200 times "
          "as fast as the best with one texel a cell (rgba8)."));
}

TEST(Advice, NeverRecommendsWhatWasWrongOrUnverified) {
  auto context = with_speeds({{"life/classic/rgba8/nearest/64x64", 1e6},
                              {"life/packed/rgba32ui/nearest/64x64", 1e9},
                              {"life/compute/none/none/64x64", 1e10}});
  context.benchmarks["life/compute/none/none/64x64"].status = report::Status::broken;
  context.benchmarks["life/packed/rgba32ui/nearest/64x64"].status = report::Status::unverified;
  EXPECT_THAT(advise(context),
              ElementsAre(HasSubstr("the classic path on rgba8"), "Avoid what failed here: life/compute/none/none."));
}

TEST(Advice, ComparesAtTheLargestSizeThatBothRan) {
  const auto lines = advise(with_speeds({{"life/classic/rgba8/nearest/40x40", 100},
                                         {"life/classic/rgba32f/nearest/40x40", 100},
                                         {"life/classic/rgba8/nearest/1024x1024", 900},
                                         {"life/classic/rgba32f/nearest/1024x1024", 300},
                                         {"life/classic/rgba8/nearest/4096x4096", 1000},
                                         {"life/classic/rgba16f/nearest/256x256", 1}}));
  EXPECT_THAT(lines, ElementsAre(testing::_, "Formats: rgba32f takes 3.0 times as long as rgba8."));
}

TEST(Advice, GivesTheCostOfFiltering) {
  EXPECT_THAT(advise(with_speeds({{"sample/classic/rgba8/nearest/8x8", 120},
                                  {"sample/classic/rgba8/linear/8x8", 100},
                                  {"blur/classic/rgba8/nearest/8x8", 100},
                                  {"blur/classic/rgba8/linear/8x8", 150}})),
              ElementsAre("Filtering: linear takes 20% longer than nearest; a blur of rgba8 by four linear taps is 50% "
                          "faster than nine nearest ones."));
}

TEST(Advice, ACompressedFormatThatLoadsSlowerThanRgba8IsDecodedOnTheCpu) {
  EXPECT_THAT(advise(with_speeds({{"load/direct/rgba8/none/64x64", 100},
                                  {"load/direct/compressed_rgb_s3tc_dxt1/none/64x64", 700},
                                  {"load/direct/compressed_rgba_bptc_unorm/none/64x64", 90},
                                  {"load/direct/compressed_rgb8_etc2/none/64x64", 5}})),
              ElementsAre("Probably decoded on the CPU, so prefer another compressed format: compressed_rgb8_etc2 "
                          "takes 20 times as long as rgba8 to load."));
}

TEST(Advice, GivesTheCostOfDrawsStreamsAndPrograms) {
  EXPECT_THAT(advise(with_speeds({{"draw/plain/rgba8/none/8x8", 4e6},
                                  {"draw/texture/rgba8/none/8x8", 5e5},
                                  {"stream/orphan/rgba8/none/8x8", 300},
                                  {"stream/in-place/rgba8/none/8x8", 100},
                                  {"compile/small/rgba8/none/1x1", 40}})),
              ElementsAre("Draw calls: one takes 250 ns; 2 µs with a change of texture.",
                          "Streaming vertices: in-place takes 3.0 times as long as orphan.",
                          "From a program's source to its first pixel: 25 ms for a small one."));
}

TEST(Advice, ADifferenceWithinTheNoiseIsNone) {
  auto context = with_speeds({{"swap/two-fbos/rgba8/nearest/8x8", 100}, {"swap/reattach/rgba8/nearest/8x8", 115}});
  EXPECT_THAT(advise(context), ElementsAre(HasSubstr("15% faster")));
  context.benchmarks.begin()->second.spread = 0.2;
  EXPECT_THAT(advise(context), ElementsAre("Swapping targets: reattach is level with two-fbos."));
}

TEST(Advice, GivesDriftAndTransfers) {
  auto context = with_speeds({{"heat/classic/rgba16f/nearest/8x8", 1},
                              {"readback/pbo/bgra8/none/8x8", 2},
                              {"readback/direct/rgba8/none/8x8", 1}});
  context.benchmarks["heat/classic/rgba16f/nearest/8x8"].drift = 0.0123;
  context.benchmarks["readback/pbo/bgra8/none/8x8"].bytes_per_second = 5e9;
  EXPECT_THAT(advise(context), ElementsAre(HasSubstr("0.012 in rgba16f"),
                                           "Fastest transfers: readback bgra8 through a pixel buffer, 5 GB/s."));
}

TEST(Advice, IgnoresNamesAndSpeedsThatMakeNoSense) {
  EXPECT_THAT(advise(with_speeds({{"", 1}, {"life", 1}, {"////", 1}, {"life/a/b/c/d/e", 1}, {"life/a/b/c/1x1", 0}})),
              IsEmpty());
}

}  // namespace
}  // namespace glproof::advice
