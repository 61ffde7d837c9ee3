#pragma once

#include <functional>

#include "bench/workloads/render_texture.hpp"
#include "engine/timing/simulation.hpp"

namespace glproof::workloads {

/// The replay of a simulation whose leg ends in one texture. Each comparison is one draw into a tally, which needs
/// nothing beyond OpenGL ES 2.0.
class TextureReplay : public timing::Replay {
 public:
  struct Leg {
    RenderTexture answer;
    std::function<const gl::Texture&()> state;  ///< Sampled as `answer` is.
    std::function<void()> restart;
  };

  TextureReplay(Resources& resources, const spec::Format& format, Size size, Leg leg);

  void next_leg() override;
  [[nodiscard]] int room() const override;
  void check() override;

 private:
  struct Findings {
    std::int64_t marks = 0;
    bool differs = false;
  };

  void compare(const gl::Texture& state, const gl::Texture& answer);
  void clear_tally();
  [[nodiscard]] Findings read_tally() const;

  Resources& resources_;
  Leg leg_;
  const gl::Program& program_;
  Size tally_size_;
  RenderTexture tally_;
  int comparisons_ = 0;  ///< Since the tally was cleared.
};

}  // namespace glproof::workloads
