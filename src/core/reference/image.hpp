#pragma once

#include <cstddef>
#include <glm/vec4.hpp>
#include <vector>

#include "core/base/size.hpp"

namespace glproof::reference {

/// Red, green, blue and alpha. A double holds every value of every format exactly, 32-bit integers too.
using Color = glm::dvec4;

/// Texels in GL's order: rows from the bottom up.
template <class Texel>
struct Grid {
  Size size;
  std::vector<Texel> texels;

  Grid() = default;
  Grid(Size extent, const Texel& fill) : size(extent), texels(extent.area(), fill) {}
  /// A single row.
  Grid(std::initializer_list<Texel> row) : size{static_cast<int>(row.size()), 1}, texels(row) {}

  Texel& at(int x, int y) { return texels[static_cast<std::size_t>(y) * size.width + x]; }
  [[nodiscard]] const Texel& at(int x, int y) const { return texels[static_cast<std::size_t>(y) * size.width + x]; }
};

using Image = Grid<Color>;

/// The grid whose texel at x, y is `texel_at(x, y)`.
template <class Function>
auto generate(Size size, Function texel_at) {
  Grid<decltype(texel_at(0, 0))> grid;
  grid.size = size;
  grid.texels.reserve(size.area());
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) grid.texels.push_back(texel_at(x, y));
  }
  return grid;
}

}  // namespace glproof::reference
