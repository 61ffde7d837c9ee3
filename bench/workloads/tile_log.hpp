#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "bench/workloads/render_texture.hpp"

namespace glproof::workloads {

/// A target in which each step of a leg draws a tile of its own, so that no step can hide another that was lost.
class TileLog {
 public:
  TileLog(const Resources& resources, Size tile);

  /// The steps that it has room for.
  [[nodiscard]] int horizon() const { return static_cast<int>(tiles_.area()); }

  void bind() const;
  void reset();

  /// Sets the viewport to the next tile, and returns its number. Past the horizon it starts again.
  int next_tile();

  /// Throws gl::Wrong unless each cell of the first `steps` tiles has the palette entry that `entry_of` gives. The
  /// cells of a tile are numbered along its rows. The palette is widened by what the target may round.
  void expect(int steps, std::vector<reference::Range> palette,
              const std::function<std::uint32_t(int step, int cell)>& entry_of) const;

  [[nodiscard]] const reference::Color& rounding() const { return rounding_; }

 private:
  const gl::Driver& driver_;
  Size tile_, tiles_;
  RenderTexture target_;
  reference::Color rounding_;
  int used_ = 0;
};

}  // namespace glproof::workloads
