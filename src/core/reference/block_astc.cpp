// ASTC, from KHR_texture_compression_astc_hdr: blocks of one colour, and blocks with one pair of RGBA endpoints and a
// 4x4 grid of two-bit weights, which every footprint stretches over its texels.
#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "core/reference/block_codecs.hpp"

namespace glproof::reference {
namespace {

/// A driver may decode to 8 bits, by cutting the 16-bit result short.
constexpr double astc_margin = 1.0 / 255;

KnownImage void_extent_block(Size footprint, BlockRandom& random) {
  BitWriter bits(random);
  for (const int half_word : {0xfdfc, 0xffff, 0xffff, 0xffff}) bits.put(half_word, 16);
  Color color;
  for (int channel = 0; channel < 4; ++channel) color[channel] = bits.put_random(16) / 65535.0;
  return {bits.bytes(), Grid<Range>(footprint, around(color, astc_margin))};
}

int weight_at(const Grid<int>& grid, Size footprint, int x, int y) {
  const auto in_sixteenths = [](int texel, int texels) {
    return ((1024 + texels / 2) / (texels - 1) * texel * 3 + 32) >> 6;
  };
  const int s = in_sixteenths(x, footprint.width), t = in_sixteenths(y, footprint.height);
  const auto corner = [&](int right, int up) { return grid.at(std::min(s / 16 + right, 3), std::min(t / 16 + up, 3)); };
  const int across = s % 16, up = t % 16, both = (across * up + 8) >> 4;
  return (corner(0, 0) * (16 - across - up + both) + corner(1, 0) * (across - both) + corner(0, 1) * (up - both) +
          corner(1, 1) * both + 8) >>
         4;
}

glm::ivec4 blue_contracted(glm::ivec4 color) {
  return {(color.r + color.b) / 2, (color.g + color.b) / 2, color.b, color.a};
}

}  // namespace

KnownImage astc_block(Size footprint, int serial, BlockRandom& random) {
  if (serial % 4 == 1) return void_extent_block(footprint, random);
  constexpr int four_by_four_grid = 0x42, direct_rgba = 12;
  BitWriter bits(random);
  bits.put(four_by_four_grid, 11);
  bits.put(0, 2);
  bits.put(direct_rgba, 4);
  std::array<glm::ivec4, 2> ends{};
  for (int i = 0; i < 8; ++i) ends.at(i % 2)[i / 2] = bits.put_random(8);
  if (ends[1].r + ends[1].g + ends[1].b < ends[0].r + ends[0].g + ends[0].b)
    ends = {blue_contracted(ends[1]), blue_contracted(ends[0])};
  bits.put(0, 15);
  // The weights run from the top of the block down, bit by bit.
  Grid<int> grid(four_by_four, 0);
  for (int i = 15; i >= 0; --i) {
    const int high = bits.put_random(1);
    grid.texels[i] = weight_of(high << 1 | bits.put_random(1), 2);
  }
  return {bits.bytes(), generate(footprint, [&](int x, int y) {
            return around(glm::mix(Color(ends[0]), Color(ends[1]), weight_at(grid, footprint, x, y) / 64.0) / 255.0,
                          astc_margin);
          })};
}

}  // namespace glproof::reference
