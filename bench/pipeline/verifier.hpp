#pragma once

#include <optional>
#include <string>

#include "bench/pipeline/run.hpp"
#include "shader/model/answer.hpp"

namespace glproof::pipeline {

/// Holds a run's draws to the CPU's answers. Each draw is judged from what the driver's own buffers held before it, so
/// legal errors do not add up. Members throw gl::Wrong.
class Verifier {
 public:
  /// The setting and the run must outlive it. `most_pixels` is for each draw.
  Verifier(Setting& setting, const Programs& programs, Run& run, int most_pixels);

  /// Runs the options' frames from the start, and judges the first and the last.
  void judge_run();

  /// Draws the next frame, and judges the last draw of each pass. Returns false if the host has no answers for draws.
  bool judge_frame();
  bool judge_draw(int index);

  /// Whether enough of every draw so far could be judged.
  [[nodiscard]] bool is_verified() const;
  [[nodiscard]] bool meets_undefined() const { return meets_undefined_; }

  /// What was judged, or why too little was.
  [[nodiscard]] std::string remark() const;

 private:
  bool judge(shader::Question question, const std::string& moment);

  Setting& setting_;
  Run& run_;
  shader::Question question_;
  std::string why_not_;  ///< Why the CPU has no answer.
  std::optional<double> least_share_;
  std::string least_judged_;  ///< The buffer with that share.
  std::size_t tolerated_ = 0;
  bool meets_undefined_ = false, is_sampled_ = false;
};

}  // namespace glproof::pipeline
