#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/reference/torus.hpp"

// How the bit-packed Life kernels keep a grid in memory. life_bits.glsl is the other half.
namespace glproof::reference {

/// Up to 128 cells of a row, interleaved: bit k of word j is cell 4k + j.
using Quad = std::array<std::uint32_t, 4>;

/// A row is cut into columns of one quad. The last column may own fewer cells; its other bits mean nothing.
struct QuadLayout {
  /// `most_owned` is a multiple of four.
  QuadLayout(int width, int most_owned)
      : owned(most_owned),
        columns((width + owned - 1) / owned),
        last_owned(columns > 1 ? width - (columns - 1) * owned : owned / width * width) {}

  int owned, columns;
  int last_owned;  ///< A very narrow torus is repeated, so that a quad always has enough cells to its right.
};

/// A state of Life as quads. A kernel writes each new cell over its left neighbour, so after `generation` steps the
/// grid has slid that far to the left.
class QuadGrid {
 public:
  QuadGrid(const Torus<std::uint8_t>& cells, QuadLayout layout, int generation);

  /// Holds the cells that follow, too, where the column owns fewer than 128.
  [[nodiscard]] const Quad& at(int column, int y) const { return quads_[rows_[y] + column]; }

  /// The first cell of `quad` that the column owns and that is wrong, or -1.
  [[nodiscard]] int first_difference(int column, int y, const Quad& quad) const {
    const Quad& right = at(column, y);
    const Quad& mask = column + 1 == layout_.columns ? last_mask_ : mask_;
    const Quad wrong{(quad[0] ^ right[0]) & mask[0], (quad[1] ^ right[1]) & mask[1], (quad[2] ^ right[2]) & mask[2],
                     (quad[3] ^ right[3]) & mask[3]};
    return (wrong[0] | wrong[1] | wrong[2] | wrong[3]) == 0 ? -1 : first_cell(wrong);
  }

  /// Where a column's cell lies on the torus.
  [[nodiscard]] int x_of(int column, int cell) const {
    return wrapped(column * layout_.owned + cell + generation_, width_);
  }

 private:
  static int first_cell(const Quad& quad);

  QuadLayout layout_;
  int width_, generation_;
  Quad mask_, last_mask_;
  std::vector<int> rows_;  ///< Where each row of the grid starts in `quads_`, which holds the model's rows.
  std::vector<Quad> quads_;
};

constexpr bool is_alive(const Quad& quad, int cell) { return (quad[cell % 4] >> cell / 4 & 1) != 0; }

}  // namespace glproof::reference
