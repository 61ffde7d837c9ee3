#pragma once

#include <functional>

#include "bench/scenes/user_program.hpp"
#include "bench/workloads/ping_pong.hpp"
#include "engine/gl/blitter.hpp"

namespace glproof::scenes {

/// The user's shader at one size and format, drawing each frame from the last.
class Feedback {
 public:
  /// The arguments must outlive it. Throws gl::Unsupported if the context cannot draw to the format, or filter it.
  Feedback(Resources& resources, const UserProgram& program, const SceneOptions& options, const spec::Format& format,
           Size size);

  /// Back to zeros, or to the options' image.
  void reset();

  /// See Simulation::record.
  std::unique_ptr<timing::Replay> record();

  void step(const Frame& frame);

  /// Submits frames of a steady clock.
  void advance(int frames);

  /// Goes on to the options' last frame. Waits for each, so that no batch is long enough for a GPU's watchdog.
  void finish(const std::function<void()>& after_each = [] {});

  /// Fills the viewport with the newest frame.
  void show() const;

  /// The newest frame in eight bits, and in full.
  [[nodiscard]] reference::Bitmap picture() const;
  [[nodiscard]] reference::Image values() const;

 private:
  Resources& resources_;
  const UserProgram& program_;
  const SceneOptions& options_;
  const spec::Format& format_;
  Size size_;
  workloads::PingPong textures_;
  gl::Blitter blitter_;
  std::optional<gl::Texture> seed_;
  int frames_ = 0;
};

/// The format that the options name, or else the widest of rgba32f, rgba16f and rgba8 that works.
const spec::Format& main_format(Resources& resources, const SceneOptions& options);

/// Times ever larger frames, from a few pixels up, and returns the most that one of `size` should take in seconds.
/// Throws gl::Unavailable before drawing one that could freeze the desktop.
double require_quick_frames(Resources& resources, const UserProgram& program, const SceneOptions& options, Size size);

/// Throws gl::Wrong, with images, unless the picture is that of --expect.
void expect_users_picture(const Resources& resources, const reference::Bitmap& picture, const SceneOptions& options);

}  // namespace glproof::scenes
