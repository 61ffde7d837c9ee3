#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "bench/workloads/picture.hpp"
#include "bench/workloads/resources.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::workloads {

/// A texture, and the FBO that draws to it.
struct RenderTexture {
  /// Leaves both bound. Throws EarlyVerdict where the driver need not draw to the format and does not.
  RenderTexture(const Resources& resources, const spec::Format& format, Size size);

  gl::Texture texture;
  gl::Framebuffer framebuffer;
};

/// How far a pass that draws to the bound texture may be from the exact result, for values up to 1.
reference::Color rounding_of(const gl::Driver& driver, const spec::Format& format);

/// How source and target change places.
enum class Swap { two_fbos, reattach, draw_buffers };

constexpr std::array<std::string_view, 3> names_of(Swap /*tag*/) { return {"two-fbos", "reattach", "draw-buffers"}; }

/// Two textures, each drawn in turn from the other, which the shader finds on texture unit 0.
class PingPong {
 public:
  PingPong(Resources& resources, const spec::Format& format, Size size, Swap swap = Swap::two_fbos);

  /// Calls `action` with each texture bound.
  template <class Action>
  void for_both(Action action) const {
    for (const RenderTexture& target : targets_) {
      glBindTexture(GL_TEXTURE_2D, target.texture.id());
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
  void bind_result() const { glBindFramebuffer(GL_FRAMEBUFFER, targets_[newest_].framebuffer.id()); }

  void bind_newest() const { glBindTexture(GL_TEXTURE_2D, targets_[newest_].texture.id()); }

 private:
  void aim_at(int target) const;

  Resources& resources_;
  const spec::Format& format_;
  Size size_;
  Swap swap_;
  std::vector<RenderTexture> targets_;
  std::optional<gl::Framebuffer> only_framebuffer_;  ///< For the swaps that use one.
  int newest_ = 0;
};

}  // namespace glproof::workloads
