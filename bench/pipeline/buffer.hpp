#pragma once

#include <array>
#include <optional>
#include <utility>

#include "bench/pipeline/setting.hpp"
#include "bench/workloads/render_texture.hpp"

namespace glproof::pipeline {

/// One of the model's buffers: two textures that are drawn to in turn.
class Buffer {
 public:
  /// Throws gl::Unsupported if the context cannot draw to the format, or sample it as the pipeline does.
  Buffer(Setting& setting, int index, const spec::Format& format, Size size);

  [[nodiscard]] const spec::Format& format() const { return format_; }
  [[nodiscard]] Size size() const { return size_; }

  /// Back to zeros, or to its first picture.
  void reset();

  /// Binds what was drawn last to the active texture unit, and returns it.
  const gl::Texture& bind_newest(Filter filter, Wrap wrap);

  /// Where the next draw goes: side 0 or 1.
  [[nodiscard]] int older_side() const { return 1 - newest_; }
  [[nodiscard]] const workloads::RenderTexture& older() const { return sides_[older_side()]; }

  /// After a draw. It may use the active texture unit.
  void swap();

  enum class Side { newer, older };
  [[nodiscard]] shader::Pixels read(Side side = Side::newer) const;

  /// Puts a new texture in its place, which then needs a `reset`.
  workloads::RenderTexture take_newest();

 private:
  workloads::Resources& resources_;
  const spec::Format& format_;
  Size size_;
  bool has_mipmaps_;
  std::array<workloads::RenderTexture, 2> sides_;
  std::array<std::optional<std::pair<Filter, Wrap>>, 2> samplings_;
  std::optional<workloads::RenderTexture> start_;
  int newest_ = 0;
};

}  // namespace glproof::pipeline
