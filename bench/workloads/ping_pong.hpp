#pragma once

#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "bench/workloads/picture.hpp"
#include "bench/workloads/render_texture.hpp"
#include "core/base/sampling.hpp"
#include "engine/timing/simulation.hpp"

namespace glproof::workloads {

/// How source and target change places.
enum class Swap { two_fbos, reattach, draw_buffers };

constexpr std::array<std::string_view, 3> names_of(Swap /*tag*/) { return {"two-fbos", "reattach", "draw-buffers"}; }

/// Two textures, each drawn in turn from the other, which the shader finds on texture unit 0.
class PingPong {
 public:
  PingPong(Resources& resources, const spec::Format& format, Size size, Swap swap = Swap::two_fbos);

  void set_sampling(Filter filter, Wrap wrap);

  /// Calls `action` with each texture bound.
  template <class Action>
  void for_both(Action action) const {
    for (const RenderTexture& target : targets_) {
      target.texture.bind();
      action();
    }
  }

  /// Fills both, so that neither keeps an earlier answer. The next pass draws to the second.
  void load(const Picture& picture);

  /// The same by `action`, which is called with each FBO bound.
  template <class Action>
  void draw_to_both(Action action) const {
    for (const RenderTexture& target : targets_) {
      glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.id());
      action();
    }
  }

  void draw(const gl::Program& program, int passes);

  /// Binds an FBO that reads what the last pass drew.
  void bind_result() const { glBindFramebuffer(GL_FRAMEBUFFER, newest().framebuffer.id()); }

  [[nodiscard]] const gl::Texture& newest_texture() const { return newest().texture; }
  void bind_newest() const { newest().texture.bind(); }

  /// See Simulation::record. `reset` loads the seed; `after_restart` is for whatever else a leg starts from.
  std::unique_ptr<timing::Replay> record(
      const std::function<void()>& reset, const std::function<void()>& after_restart = [] {});

 private:
  [[nodiscard]] const RenderTexture& newest() const { return seed_ && is_at_seed_ ? *seed_ : targets_[newest_]; }
  void aim_at(int target) const;
  void attach_to_only_framebuffer();

  /// Puts a new texture in its place.
  RenderTexture take_newest();

  Resources& resources_;
  const spec::Format& format_;
  Size size_;
  Swap swap_;
  Filter filter_ = Filter::nearest;
  Wrap wrap_ = Wrap::clamp;
  std::vector<RenderTexture> targets_;
  std::optional<gl::Framebuffer> only_framebuffer_;  ///< For the swaps that use one.
  std::optional<RenderTexture> seed_;                ///< For a replay.
  int newest_ = 0;
  bool is_at_seed_ = false;
};

}  // namespace glproof::workloads
