#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "bench/pipeline/buffer.hpp"
#include "bench/pipeline/quad.hpp"
#include "bench/pipeline/uniforms.hpp"
#include "engine/timing/simulation.hpp"
#include "shader/outcome.hpp"

namespace glproof::pipeline {

/// A pipeline at one size and in one set of formats, drawing each frame from the last.
class Run {
 public:
  /// The first two must outlive it. `cap` is the most that any buffer gets, for a trial.
  Run(Setting& setting, const Programs& programs, const shader::Formats& formats, Size whole,
      std::optional<Size> cap = {});

  /// Back to before the first frame.
  void reset();

  /// The next frame, at any time. The moment's own frame does not count.
  void step(shader::Moment moment);

  /// Submits frames of a steady clock.
  void advance(int frames);

  /// Draws one pass so many times, as it would be in the next frame, and leaves the others out.
  void draw_alone(int pass, int draws);

  /// The next frame of a steady clock, whose passes the caller draws.
  void step_by(const std::function<void(int pass)>& draw_pass);

  /// From the start to just before that frame, leaving out the frames that it cannot depend on.
  void restart_at(int frame);

  /// Passes over the frames that the options' last one cannot depend on.
  void skip_what_is_forgotten();

  /// Goes on to that frame, or to the one before. Waits for each, so that no batch is long enough for a GPU's watchdog.
  void finish(
      int frames_left = 0, const std::function<void()>& after_each = [] {});

  enum class Keep { result, every_buffer };

  /// Goes on to the options' last frame, and looks at what it reads and at what it leaves.
  shader::Outcome outcome(
      Keep keep, const std::function<void()>& after_each = [] {});

  [[nodiscard]] int frames() const { return frames_; }
  [[nodiscard]] Size whole() const { return whole_; }
  [[nodiscard]] Buffer& buffer(int index) { return buffers_[index]; }
  [[nodiscard]] Buffer& shown() { return buffers_[setting_.model.shown]; }

  /// The least that a pass must read and write of the buffers in a frame.
  [[nodiscard]] double bytes_moved_by(int pass) const;

  /// See Simulation::record.
  std::unique_ptr<timing::Replay> record();

 private:
  struct Step {
    const shader::Pass& pass;
    Uniforms uniforms;
    Quad::Layout layout;
    std::vector<const gl::Texture*> images;        ///< By texture unit; null for a buffer.
    std::vector<GLint> locations;                  ///< Of the outputs. Empty for one output at location 0.
    std::map<unsigned, gl::Framebuffer> together;  ///< For those, by which side of each buffer they draw to.
  };

  [[nodiscard]] shader::Moment steady_moment() const;
  void add_step(int index, Linked& linked, Size whole);
  void aim(Step& step);
  void draw(Step& step, const shader::Moment& moment, int draws);
  void begin_draws() const;
  void end_draws();

  Setting& setting_;
  Size whole_;
  Quad quad_;
  std::vector<Buffer> buffers_;
  std::vector<Step> steps_;
  std::vector<GLenum> switches_;  ///< What desktop GL must turn on to do as ES always does.
  int frames_ = 0;
};

/// Times ever larger draws of each pass, from a few pixels up, and returns the most that a frame of that size should
/// take in seconds. Throws gl::Unavailable before a draw that could freeze the desktop.
double require_quick_frames(Setting& setting, Size whole);

}  // namespace glproof::pipeline
