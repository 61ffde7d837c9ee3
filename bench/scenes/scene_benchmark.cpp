#include <fmt/format.h>

#include "bench/scenes/benchmarks.hpp"
#include "bench/scenes/scene.hpp"
#include "bench/workloads/texture_replay.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/bitmaps.hpp"

namespace glproof::scenes {
namespace {

/// Each frame covers the last, so one row of each is copied to a log. That shows a lost frame, and keeps a driver from
/// dropping a frame that nobody would see.
class Animation : public workloads::Simulation {
 public:
  Animation(Resources& resources, std::string_view name, Size size)
      : resources_(resources),
        size_(size),
        log_(make_log()),
        canvas_(resources.driver(), size),
        scene_(make_scene(name, resources)) {}

  [[nodiscard]] Traits traits() const override { return {horizon, 4.0 * static_cast<double>(size_.area())}; }

  void reset() override {
    glBindFramebuffer(GL_FRAMEBUFFER, log_.framebuffer.id());
    gl::begin_pass(size_);
    scene_->prepare({size_, 0});
    drawn_ = 0;
  }

  void advance(int passes) override {
    for (const int end = drawn_ + passes; drawn_ < end; ++drawn_) {
      scene_->draw_on(canvas_, frame(drawn_));
      log_.texture.bind();
      glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, drawn_, 0, logged_row(), size_.width, 1);
    }
  }

  void check(int passes) override {
    canvas_.bind();
    expect_picture(resources_, gl::read_bitmap(size_), scene_->answer(frame(passes - 1)), "the last frame");
    glBindFramebuffer(GL_FRAMEBUFFER, log_.framebuffer.id());
    const reference::Bitmap log = gl::read_bitmap({size_.width, passes});
    for (int number = 0; number < passes; ++number) {
      const reference::Bitmap row =
          reference::generate({size_.width, 1}, [&](int x, int) { return log.at(x, number); });
      expect_picture(resources_, row, scene_->answer(frame(number)), fmt::format("frame {}", number + 1), logged_row());
    }
  }

  std::unique_ptr<timing::Replay> record() override {
    workloads::TextureReplay::Leg leg{.answer = std::exchange(log_, make_log()),
                                      .state = [this]() -> const gl::Texture& { return log_.texture; },
                                      .restart = [this] { reset(); }};
    reset();
    return std::make_unique<workloads::TextureReplay>(resources_, spec::format("rgba8"), log_size(), std::move(leg));
  }

 private:
  static constexpr int horizon = 256;

  [[nodiscard]] Size log_size() const { return {size_.width, horizon}; }
  [[nodiscard]] workloads::RenderTexture make_log() const { return {resources_, spec::format("rgba8"), log_size()}; }
  [[nodiscard]] int logged_row() const { return size_.height * 7 / 10; }  // Every scene draws something there.
  [[nodiscard]] Frame frame(int number) const { return {size_, 0.1 * (number + 1)}; }

  Resources& resources_;
  Size size_;
  workloads::RenderTexture log_;
  gl::Canvas canvas_;
  std::unique_ptr<Scene> scene_;
  int drawn_ = 0;
};

}  // namespace

workloads::Workload scene_workload() {
  workloads::Workload workload{"scene", 2};
  for (const std::string& name : scene_names()) {
    const auto set_up = [name](Resources& resources, Size size) {
      resources.require(spec::rules::shaders & spec::rules::fbo);
      require_precise_shaders(resources.driver());
      resources.require_textures(spec::format("rgba8"), size, 3);
      return std::make_unique<Animation>(resources, name, size);
    };
    workload.variants.push_back({name + "/rgba8/none", set_up, {.on_request = {{1280, 720}}}});
  }
  return workload;
}

}  // namespace glproof::scenes
