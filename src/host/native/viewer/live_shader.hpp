#pragma once

#include <optional>
#include <string>

#include "bench/scenes/feedback.hpp"

namespace glproof::viewer {

/// The user's shader, compiled anew whenever its file changes. A bad edit leaves the last good one running.
class LiveShader : public scenes::Drawing {
 public:
  /// Throws if the file is bad from the start.
  LiveShader(scenes::Resources& resources, const scenes::SceneOptions& options, Size size);

  void prepare(const scenes::Frame& frame) override;
  void draw(const scenes::Frame& frame) override;

  /// Why the file, or the window's size, is not what is shown; empty if it is.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  void adopt(Size size);
  void adopt_any_change(Size size);

  scenes::Resources& resources_;
  const scenes::SceneOptions& options_;
  std::string text_, trouble_;
  Size size_, drawn_size_;
  std::unique_ptr<scenes::UserProgram> program_;
  std::unique_ptr<scenes::Feedback> feedback_;
  engine::Stopwatch since_reading_{resources_.host()};
  int most_steps_ = 1;  ///< In one shown frame.
  std::int64_t tick_ = -1;
};

}  // namespace glproof::viewer
