// BPTC, from ARB_texture_compression_bptc: all eight fixed-point modes with their first partition, and the float mode
// that has one subset and no deltas.
#include <array>
#include <cstdlib>
#include <glm/common.hpp>
#include <utility>

#include "core/reference/block_codecs.hpp"

namespace glproof::reference {
namespace {

struct BptcMode {
  int subsets, partition_bits, rotation_bits, selection_bits, color_bits, alpha_bits;
  int endpoints_per_low_bit;  ///< 0 if the endpoints have no shared lowest bit.
  int index_bits, second_index_bits;
};

constexpr std::array<BptcMode, 8> bptc_modes{{
    {3, 4, 0, 0, 4, 0, 1, 3, 0},
    {2, 6, 0, 0, 6, 0, 2, 3, 0},
    {3, 6, 0, 0, 5, 0, 0, 2, 0},
    {2, 6, 0, 0, 7, 0, 1, 2, 0},
    {1, 0, 2, 1, 5, 6, 0, 2, 3},
    {1, 0, 2, 0, 7, 8, 0, 2, 2},
    {1, 0, 0, 0, 7, 7, 1, 4, 0},
    {2, 6, 0, 0, 5, 5, 1, 2, 0},
}};

int subset_of(int texel, int subsets) {
  constexpr std::array of_three{0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 2, 1, 2, 2, 2, 2};
  return subsets == 3 ? of_three.at(texel) : subsets == 2 ? texel % 4 / 2 : 0;
}

/// The index of each subset's anchor texel lacks its top bit.
std::array<int, 16> put_weights(BitWriter& bits, int index_bits, int subsets) {
  std::array<int, 16> weights{};
  for (int texel = 0; texel < 16; ++texel) {
    const bool is_anchor = texel == 0 || (texel == 15 && subsets > 1) || (texel == 3 && subsets == 3);
    weights.at(texel) = weight_of(bits.put_random(index_bits - (is_anchor ? 1 : 0)), index_bits);
  }
  return weights;
}

int interpolate(int first, int second, int weight) { return (first * (64 - weight) + second * weight + 32) >> 6; }

std::vector<glm::ivec4> put_endpoints(BitWriter& bits, const BptcMode& mode) {
  const int channels = mode.alpha_bits == 0 ? 3 : 4, low_bits = mode.endpoints_per_low_bit == 0 ? 0 : 1;
  const auto width = [&](int channel) { return channel == 3 ? mode.alpha_bits : mode.color_bits; };
  std::vector<glm::ivec4> ends(2 * mode.subsets, glm::ivec4(255));
  for (int channel = 0; channel < channels; ++channel) {
    for (glm::ivec4& end : ends) end[channel] = bits.put_random(width(channel));
  }
  for (int i = 0, low = 0; i < std::ssize(ends); ++i) {
    if (low_bits != 0 && i % mode.endpoints_per_low_bit == 0) low = bits.put_random(1);
    for (int channel = 0; channel < channels; ++channel) {
      ends[i][channel] = replicate(ends[i][channel] << low_bits | low, width(channel) + low_bits);
    }
  }
  return ends;
}

KnownImage fixed_point_block(int number, BlockRandom& random) {
  const BptcMode& mode = bptc_modes.at(number);
  BitWriter bits(random);
  bits.put(1 << number, number + 1);
  bits.put(0, mode.partition_bits);
  const int rotation = bits.put_random(mode.rotation_bits), selection = bits.put_random(mode.selection_bits);
  const std::vector<glm::ivec4> ends = put_endpoints(bits, mode);
  std::array<int, 16> color_weights = put_weights(bits, mode.index_bits, mode.subsets);
  std::array<int, 16> alpha_weights =
      mode.second_index_bits == 0 ? color_weights : put_weights(bits, mode.second_index_bits, 1);
  if (selection != 0) std::swap(color_weights, alpha_weights);
  return {bits.bytes(), generate(four_by_four, [&](int x, int y) {
            const int texel = y * 4 + x, first = 2 * subset_of(texel, mode.subsets);
            Color color;
            for (int channel = 0; channel < 4; ++channel) {
              color[channel] = interpolate(ends[first][channel], ends[first + 1][channel],
                                           (channel == 3 ? alpha_weights : color_weights).at(texel));
            }
            if (rotation != 0) std::swap(color.a, color[rotation - 1]);
            return around(color / 255.0, 0.5 / 255);
          })};
}

int unquantize(int field, bool is_signed) {
  const int value = is_signed ? (field ^ 512) - 512 : field, size = std::abs(value);
  const int wide = size == 0 ? 0 : size >= (is_signed ? 511 : 1023) ? (is_signed ? 0x7fff : 0xffff) : (size << 6) + 32;
  return value < 0 ? -wide : wide;
}

KnownImage float_block(bool is_signed, BlockRandom& random) {
  BitWriter bits(random);
  bits.put(3, 5);
  std::array<int, 6> ends{};
  for (int& end : ends) end = unquantize(bits.put_random(10), is_signed);
  const std::array<int, 16> weights = put_weights(bits, 4, 1);
  return {bits.bytes(), generate(four_by_four, [&](int x, int y) {
            Color color(1);
            for (int channel = 0; channel < 3; ++channel) {
              const int value = interpolate(ends.at(channel), ends.at(channel + 3), weights.at(y * 4 + x));
              color[channel] = half_to_double(std::abs(value) * 31 >> (is_signed ? 5 : 6)) * (value < 0 ? -1 : 1);
            }
            return around(color, glm::abs(color) * 0x1p-10 + 0x1p-14);  // One step, or a subnormal flushed to zero.
          })};
}

}  // namespace

KnownImage bptc_block(spec::Codec codec, int serial, BlockRandom& random) {
  if (codec == spec::Codec::bptc) return fixed_point_block(serial % 8, random);
  return float_block(codec == spec::Codec::bptc_signed_float, random);
}

}  // namespace glproof::reference
