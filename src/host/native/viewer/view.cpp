#include <fmt/format.h>

#include <thread>

#include "core/spec/rules.hpp"
#include "engine/gl/errors.hpp"
#include "legend.hpp"
#include "live_shader.hpp"
#include "modes.hpp"
#include "window.hpp"

namespace glproof::viewer {
namespace {

/// Frames a second, over the last half second.
class FrameMeter {
 public:
  explicit FrameMeter(engine::Host& host) : watch_(host) {}

  void count() {
    ++frames_;
    if (watch_.seconds() < 0.5) return;
    rate_ = std::exchange(frames_, 0) / watch_.restart();
  }
  [[nodiscard]] double rate() const { return rate_; }

 private:
  engine::Stopwatch watch_;
  int frames_ = 0;
  double rate_ = 0;
};

class Player {
 public:
  Player(scenes::Resources& resources, scenes::SceneOptions options)
      : resources_(resources), options_(std::move(options)), painter_(resources.driver()) {
    frame_.size = options_.size.value_or(Size{960, 540});
    if (!options_.pipeline) {
      scene_ = scenes::make_scene(options_.name, resources, options_);
    } else {
      shader_.emplace(resources, options_, frame_.size);
    }
  }

  void play() {
    Window window(frame_.size);
    for (engine::Stopwatch watch(resources_.host());;) {
      for (const Key key : window.take_keys()) {
        if (key == Key::quit) return;
        press(key);
      }
      // After a stall the clock falls behind, and does not ask for all the missed steps at once.
      const double elapsed = std::min(watch.restart(), 0.1);
      if (!is_paused_) frame_.time += speed_ * elapsed;
      if (window.size().area() > 0) show(window);
      // Where nothing waits for the display, as when minimised, this keeps a core from spinning.
      std::this_thread::sleep_for(std::chrono::duration<double>(1.0 / 250 - watch.seconds()));
    }
  }

 private:
  void press(Key key) {
    if (key == Key::fast || key == Key::slow || key == Key::normal) {
      speed_ = key == Key::fast ? 8 : key == Key::slow ? 0.25 : 1;
      is_paused_ = false;
    }
    if (key == Key::pause) is_paused_ = !is_paused_;
    if (key == Key::legend) has_legend_ = !has_legend_;
    if (key != Key::reseed) return;
    ++options_.seed;
    frame_.time = 0;
    if (scene_) scene_ = scenes::make_scene(options_.name, resources_, options_);
  }

  void show(const Window& window) {
    frame_.size = window.size();
    frame_.pointer = window.pointer().value_or(frame_.pointer);
    frame_.is_pressed = window.is_pressed();
    scenes::Drawing& drawing = shader_ ? static_cast<scenes::Drawing&>(*shader_) : *scene_;
    drawing.prepare(frame_);
    if (resources_.driver().has(spec::rules::fbo)) glBindFramebuffer(GL_FRAMEBUFFER, 0);
    gl::begin_pass(frame_.size);
    drawing.draw(frame_);

    const std::string status =
        fmt::format("{} in {} | {} | seed {} | {:.0f} frames/s", options_.name, name_of(resources_.driver().api()),
                    is_paused_ ? "paused" : fmt::format("speed x{}", speed_), options_.seed, meter_.rate());
    const std::string trouble = shader_ && !shader_->trouble().empty() ? shader_->trouble() + '\n' : "";
    if (has_legend_ || !trouble.empty()) {
      draw_legend(resources_.driver(), painter_, frame_.size,
                  trouble + status + "\nF fast   S slow   N normal   P pause   Space reseed   H hide this   Esc quit");
    }
    if (std::exchange(title_, status) != status) window.set_title("glproof: " + status);
    gl::throw_on_error("drawing");
    window.present();
    meter_.count();
  }

  scenes::Resources& resources_;
  scenes::SceneOptions options_;
  gl::Painter painter_;
  std::unique_ptr<scenes::Scene> scene_;
  std::optional<LiveShader> shader_;
  scenes::Frame frame_;
  FrameMeter meter_{resources_.host()};
  std::string title_;
  double speed_ = 1;
  bool is_paused_ = false, has_legend_ = true;
};

}  // namespace

void view(scenes::Resources& resources, const scenes::SceneOptions& options) { Player(resources, options).play(); }

}  // namespace glproof::viewer
