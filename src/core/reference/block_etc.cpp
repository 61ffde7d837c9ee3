// ETC1, ETC2 and EAC, from the Khronos Data Format Specification. Decoding is exact.
#include <algorithm>
#include <array>
#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include "core/reference/block_codecs.hpp"

namespace glproof::reference {
namespace {

using Rgb = glm::ivec3;

/// A block, whose first byte holds bits 63 to 56.
struct EtcWord {
  std::uint64_t bits;

  int operator()(int high, int low) const { return static_cast<int>(bits >> low & ((1U << (high - low + 1)) - 1)); }
  int operator[](int bit) const { return (*this)(bit, bit); }

  [[nodiscard]] int index_at(int x, int y) const { return (*this)[16 + x * 4 + y] << 1 | (*this)[x * 4 + y]; }

  /// The five-bit base of a channel in the differential layout, with or without its signed offset.
  [[nodiscard]] int base(int channel, bool offset) const {
    const int top = 63 - 8 * channel;
    return (*this)(top, top - 4) + (offset ? ((*this)(top - 5, top - 7) ^ 4) - 4 : 0);
  }

  void append_to(Bytes& bytes) const {
    for (int top = 63; top > 0; top -= 8) bytes.push_back((*this)(top, top - 7));
  }
};

enum class EtcMode { individual, differential, t, h, planar };

/// ETC2 marks its three extra modes by an offset that overflows red, green or blue.
EtcMode mode_of(EtcWord word, bool punchthrough) {
  if (word[33] == 0 && !punchthrough) return EtcMode::individual;
  for (int channel = 0; channel < 3; ++channel) {
    if (word.base(channel, true) < 0 || word.base(channel, true) > 31) return static_cast<EtcMode>(2 + channel);
  }
  return EtcMode::differential;
}

Rgb two_halves(EtcWord word, EtcMode mode, bool opaque, int x, int y) {
  constexpr std::array<std::array<int, 2>, 8> modifiers{
      {{2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}}};
  const bool second = (word[32] != 0 ? y : x) >= 2;
  Rgb base;
  for (int channel = 0; channel < 3; ++channel) {
    const int top = 63 - 8 * channel - (second ? 4 : 0);
    base[channel] = mode == EtcMode::individual ? word(top, top - 3) * 17 : replicate(word.base(channel, second), 5);
  }
  const int index = word.index_at(x, y);
  const int size = !opaque && index == 0 ? 0 : modifiers.at(second ? word(36, 34) : word(39, 37)).at(index & 1);
  return base + (index >= 2 ? -size : size);
}

Rgb paint_color(EtcWord word, EtcMode mode, int index) {
  constexpr std::array distances{3, 6, 11, 16, 23, 32, 41, 64};
  if (mode == EtcMode::t) {
    const Rgb first = Rgb(word(60, 59) << 2 | word(57, 56), word(55, 52), word(51, 48)) * 17;
    const Rgb second = Rgb(word(47, 44), word(43, 40), word(39, 36)) * 17;
    return index == 0 ? first : second + (2 - index) * distances.at(word(35, 34) << 1 | word[32]);
  }
  const Rgb first(word(62, 59), word(58, 56) << 1 | word[52], word[51] << 3 | word(49, 47));
  const Rgb second(word(46, 43), word(42, 39), word(38, 35));
  const bool ordered = (first.r << 8 | first.g << 4 | first.b) >= word(46, 35);
  const int distance = distances.at(word[34] << 2 | word[32] << 1 | (ordered ? 1 : 0));
  return (index < 2 ? first : second) * 17 + (index % 2 == 0 ? distance : -distance);
}

Rgb plane(EtcWord word, int x, int y) {
  const auto widened = [](int red, int green, int blue) {
    return Rgb(replicate(red, 6), replicate(green, 7), replicate(blue, 6));
  };
  const Rgb origin =
      widened(word(62, 57), word[56] << 6 | word(54, 49), word[48] << 5 | word(44, 43) << 3 | word(41, 39));
  const Rgb right = widened(word(38, 34) << 1 | word[32], word(31, 25), word(24, 19));
  const Rgb up = widened(word(18, 13), word(12, 6), word(5, 0));
  return (x * (right - origin) + y * (up - origin) + 4 * origin + 2) >> 2;
}

KnownImage etc_color_block(spec::Codec codec, int serial, BlockRandom& random) {
  const bool punchthrough = codec == spec::Codec::etc2_punchthrough;
  const auto mode = static_cast<EtcMode>(codec == spec::Codec::etc1 ? serial % 2
                                         : punchthrough             ? 1 + serial % 4
                                                                    : serial % 5);
  EtcWord word{random()};
  while (mode_of(word, punchthrough) != mode) word.bits = random();
  const bool opaque = !punchthrough || word[33] != 0 || mode == EtcMode::planar;
  KnownImage block;
  word.append_to(block.bytes);
  block.texels = generate(four_by_four, [&](int x, int y) {
    const int index = word.index_at(x, y);
    const Rgb rgb = mode == EtcMode::planar ? plane(word, x, y)
                    : mode >= EtcMode::t    ? paint_color(word, mode, index)
                                            : two_halves(word, mode, opaque, x, y);
    return around(!opaque && index == 2 ? Color(0) : Color(glm::clamp(rgb, 0, 255), 255) / 255.0, 0.5 / 255);
  });
  return block;
}

enum class EacRange { alpha, unsigned_11, signed_11 };

double eac_value(EtcWord word, EacRange range, int x, int y) {
  // The negative half of each row. The positive half is one less in size.
  constexpr std::array<std::array<int, 4>, 16> sizes{{{3, 6, 9, 15},
                                                      {3, 7, 10, 13},
                                                      {2, 5, 8, 13},
                                                      {2, 4, 6, 13},
                                                      {3, 6, 8, 12},
                                                      {3, 7, 9, 11},
                                                      {4, 7, 8, 11},
                                                      {3, 5, 8, 11},
                                                      {2, 6, 8, 10},
                                                      {2, 5, 8, 10},
                                                      {2, 4, 8, 10},
                                                      {2, 5, 7, 10},
                                                      {3, 4, 7, 10},
                                                      {1, 2, 3, 10},
                                                      {4, 6, 8, 9},
                                                      {3, 5, 7, 9}}};
  const int top = 47 - 3 * (x * 4 + y), index = word(top, top - 2), size = sizes.at(word(51, 48)).at(index % 4);
  const int modifier = index < 4 ? -size : size - 1, base = word(63, 56), multiplier = word(55, 52);
  if (range == EacRange::alpha) return std::clamp(base + modifier * multiplier, 0, 255) / 255.0;
  const int offset = modifier * std::max(multiplier * 8, 1);
  if (range == EacRange::unsigned_11) return std::clamp(base * 8 + 4 + offset, 0, 2047) / 2047.0;
  return std::clamp(std::max((base ^ 128) - 128, -127) * 8 + offset, -1023, 1023) / 1023.0;
}

/// Appends a block of EAC for one channel.
void add_eac(KnownImage& block, int channel, EacRange range, BlockRandom& random) {
  const EtcWord word{random()};
  word.append_to(block.bytes);
  const double margin = 0.5 / (range == EacRange::alpha ? 255 : range == EacRange::unsigned_11 ? 2047 : 1023);
  for (int i = 0; i < 16; ++i) {
    Range& texel = block.texels.at(i % 4, i / 4);
    texel.low[channel] = eac_value(word, range, i % 4, i / 4) - margin;
    texel.high[channel] = texel.low[channel] + 2 * margin;
  }
}

}  // namespace

KnownImage etc_block(spec::Codec codec, int serial, BlockRandom& random) {
  using enum spec::Codec;
  if (codec < etc2_eac) return etc_color_block(codec, serial, random);
  if (codec == etc2_eac) {
    KnownImage block = etc_color_block(codec, serial, random);
    add_eac(block, 3, EacRange::alpha, random);
    std::rotate(block.bytes.begin(), block.bytes.begin() + 8, block.bytes.end());  // Alpha comes first.
    return block;
  }
  KnownImage block{{}, Grid<Range>(four_by_four, around({0, 0, 0, 1}))};
  const EacRange range = codec == eac_signed_r || codec == eac_signed_rg ? EacRange::signed_11 : EacRange::unsigned_11;
  for (int channel = 0; channel < (codec >= eac_rg ? 2 : 1); ++channel) add_eac(block, channel, range, random);
  return block;
}

}  // namespace glproof::reference
