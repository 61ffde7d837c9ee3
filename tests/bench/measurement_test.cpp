// How a measurement divides its work, on a made-up device with a made-up clock.
#include "engine/timing/measurement.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/gl/errors.hpp"

namespace glproof::timing {
namespace {

/// The clock moves only when the CPU waits for work or checks it.
struct MadeUpHost : engine::Host {
  void wait_for_gpu() override { on_wait(); }
  double now() override { return clock(); }
  double clock_tick() override { return tick; }
  double thread_time() override { return 0; }
  double memory_budget() override { return 0; }
  void emit(const engine::Event& /*event*/) override {}
  void share_out(int /*count*/, const std::function<void(int)>& /*job*/) override { std::abort(); }
  std::string read_text(const std::string& /*name*/) override { std::abort(); }
  const reference::Bitmap& read_image(const std::string& /*name*/) override { std::abort(); }
  std::string png_in_base64(const reference::Bitmap& /*picture*/) override { std::abort(); }

  std::function<void()> on_wait;
  std::function<double()> clock;
  double tick = 0;
};

class MadeUpDevice : public Simulation {
 public:
  static constexpr double wait_latency = 1e-4, checking_time = 0.05;

  MadeUpDevice(double seconds_a_pass, int horizon) : pass_time(seconds_a_pass), horizon_(horizon) {
    glad_glGetError = []() -> GLenum { return GL_NO_ERROR; };
    host_.clock = [this] { return now_; };
    host_.on_wait = [this] {
      now_ += std::exchange(queued_, 0) + wait_latency;
      ++waits;
    };
  }

  MadeUpHost& host() { return host_; }

  [[nodiscard]] Traits traits() const override { return {horizon_, 1}; }

  void reset() override {
    EXPECT_EQ(unchecked, 0) << "passes were thrown away unchecked";
    position_ = 0;
  }

  void advance(int passes) override {
    position_ += passes;
    EXPECT_LE(position_, horizon_);
    unchecked += passes;
    queued_ += passes * pass_time;
    busy_since_pause += passes * pass_time;
  }

  void check(int passes) override {
    EXPECT_EQ(passes, position_);
    unchecked = 0;
    now_ += checking_time;
    busy_since_pause = 0;
    ++pauses;
  }

  std::unique_ptr<Replay> record() override {
    EXPECT_TRUE(position_ == horizon_ && unchecked == 0);
    if (!has_replay) return nullptr;
    position_ = 0;
    return std::make_unique<MadeUpReplay>(*this);
  }

  double pass_time, busy_since_pause = 0;
  bool has_replay = true;
  int waits = 0, pauses = 0, unchecked = 0, unread_comparisons = 0, comparisons = 0;

 private:
  /// A comparison costs as much as a pass.
  class MadeUpReplay : public Replay {
   public:
    explicit MadeUpReplay(MadeUpDevice& device) : device_(device) {}

    void next_leg() override {
      EXPECT_EQ(std::exchange(device_.position_, 0), device_.horizon_);
      EXPECT_GT(room(), 0);
      device_.unchecked = 0;
      device_.queued_ += device_.pass_time;
      ++device_.unread_comparisons;
      ++device_.comparisons;
    }
    [[nodiscard]] int room() const override { return least_room - device_.unread_comparisons; }
    void check() override { device_.unread_comparisons = 0; }

   private:
    MadeUpDevice& device_;
  };

  MadeUpHost host_;
  int horizon_, position_ = 0;
  double now_ = 0, queued_ = 0;
};

double shortest_sample_of(const report::Benchmark& result) {
  return std::ranges::min(result.samples_ns) * 1e-9 * static_cast<double>(result.steps_per_sample.value_or(0));
}

TEST(Measurement, ACoarseClockGetsLongerSamplesOrNoResult) {
  MadeUpDevice device(1e-5, 24);
  device.host().tick = 1e-3;
  EXPECT_GE(shortest_sample_of(Measurement(device.host(), device, Renderer::hardware).finish({1, 1})), 0.1);
  device.host().tick = 0.0167;
  EXPECT_THROW(Measurement(device.host(), device, Renderer::hardware), gl::Unavailable);
}

TEST(Measurement, AFastDeviceGetsLongSamplesThatAreNeverTooQuickAndAllChecked) {
  for (const Renderer renderer : {Renderer::software, Renderer::hardware}) {
    for (const double pass_time : {1e-6, 1e-5, 1e-4, 7e-4, 3e-3}) {
      MadeUpDevice device(pass_time, 24);
      const report::Benchmark result = Measurement(device.host(), device, renderer).finish({1, 1});
      EXPECT_GE(shortest_sample_of(result), Measurement::shortest_sample) << pass_time;
      EXPECT_LE(shortest_sample_of(result), 0.015) << pass_time;
      EXPECT_GE(std::ranges::min(result.samples_ns) * 1e-9, pass_time);
      EXPECT_LE(std::ranges::min(result.samples_ns) * 1e-9, pass_time * 1.06);
      EXPECT_EQ(device.unchecked + device.unread_comparisons, 0);
    }
  }
}

TEST(Measurement, NothingWaitsInsideASample) {
  MadeUpDevice device(1e-5, 24);
  Measurement measurement(device.host(), device, Renderer::hardware);
  measurement.make_room();
  device.waits = device.pauses = device.comparisons = 0;
  measurement.take_sample();
  EXPECT_GT(device.comparisons, 30);
  EXPECT_EQ(device.waits, 1);
  EXPECT_EQ(device.pauses, 0);
}

TEST(Measurement, AGpuIsWarmBeforeEverySampleWhereverItsFirstLegEnds) {
  for (const int horizon : {24, 512}) {
    MadeUpDevice device(1e-3, horizon);
    Measurement measurement(device.host(), device, Renderer::hardware);
    for (int sample = 0; sample < 100; ++sample) {
      measurement.make_room();
      ASSERT_GT(device.busy_since_pause, 0.2);
      measurement.take_sample();
    }
    EXPECT_EQ(device.pauses, 2);
  }
}

TEST(Measurement, SamplesGrowWhenTheDeviceSpeedsUp) {
  MadeUpDevice device(1e-5, 24);
  Measurement measurement(device.host(), device, Renderer::software);
  device.pass_time /= 2;
  EXPECT_GE(shortest_sample_of(measurement.finish({1, 1})), Measurement::shortest_sample);
}

TEST(Measurement, ASlowSoftwareRendererIsTimedWithoutComparisons) {
  MadeUpDevice device(3e-3, 24);
  Measurement(device.host(), device, Renderer::software).finish({1, 1});
  EXPECT_EQ(device.comparisons, 0);
}

TEST(Measurement, WithoutAReplayASampleEndsAtTheHorizon) {
  MadeUpDevice device(1e-5, 24);
  device.has_replay = false;
  EXPECT_EQ(Measurement(device.host(), device, Renderer::hardware).finish({1, 1}).steps_per_sample, 24);
  EXPECT_EQ(device.unchecked, 0);
}

}  // namespace
}  // namespace glproof::timing
