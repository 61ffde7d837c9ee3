// S3TC and RGTC, from EXT_texture_compression_s3tc and ARB_texture_compression_rgtc.
#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "core/reference/block_codecs.hpp"

namespace glproof::reference {
namespace {

/// The GL texts give real-valued formulas and no tolerance, and vendors interpolate differently. The hardware is built
/// to Direct3D's bound: one 8-bit step, plus 3% of the distance between the endpoints.
template <class Value>
Value interpolation_margin(const Value& first, const Value& second) {
  return glm::abs(first - second) * 0.03 + 1.0 / 255;
}

void set_channel(Range& texel, int channel, double value, double margin) {
  texel.low[channel] = value - margin;
  texel.high[channel] = value + margin;
}

/// Two different random numbers below `limit`, in the order that selects a block's mode.
std::array<int, 2> endpoints(int limit, bool descending, BlockRandom& random) {
  const int first = static_cast<int>(random() % limit),
            second = static_cast<int>((first + 1 + random() % (limit - 1)) % limit);
  return (first > second) == descending ? std::array{first, second} : std::array{second, first};
}

void add_color(BitWriter& bits, Grid<Range>& texels, spec::Codec codec, bool descending, BlockRandom& random) {
  const auto to_color = [](int packed) {
    return Color((packed >> 11) / 31.0, (packed >> 5 & 63) / 63.0, (packed & 31) / 31.0, 1);
  };
  const auto [first, second] = endpoints(1 << 16, descending, random);
  const Color a = to_color(bits.put(first, 16)), b = to_color(bits.put(second, 16));
  const bool is_dxt1 = codec <= spec::Codec::dxt1_alpha;
  std::array palette{a, b, glm::mix(a, b, 1.0 / 3), glm::mix(a, b, 2.0 / 3)};
  if (is_dxt1 && !descending) palette = {a, b, glm::mix(a, b, 0.5), Color(0, 0, 0, codec == spec::Codec::dxt1 ? 1 : 0)};
  for (Range& texel : texels.texels) {
    const Color color = palette.at(bits.put_random(2)), margin = interpolation_margin(a, b);
    for (int channel = 0; channel < (is_dxt1 ? 4 : 3); ++channel)
      set_channel(texel, channel, color[channel], margin[channel]);
  }
}

/// The alpha of DXT5, or a channel of RGTC. A signed endpoint is never -128, for which one case is undefined.
void add_ramp(BitWriter& bits, Grid<Range>& texels, int channel, bool is_signed, bool descending, BlockRandom& random) {
  const auto [first, second] = endpoints(is_signed ? 255 : 256, descending, random);
  const int bias = is_signed ? 127 : 0;
  const double scale = is_signed ? 127 : 255, a = bits.put(first - bias, 8) / scale,
               b = bits.put(second - bias, 8) / scale;
  for (Range& texel : texels.texels) {
    const int index = bits.put_random(3);
    double value = glm::mix(a, b, index < 2 ? index : (index - 1) / (descending ? 7.0 : 5.0));
    if (!descending && index >= 6) value = index == 7 ? 1 : is_signed ? -1 : 0;
    set_channel(texel, channel, value, interpolation_margin(a, b) + (is_signed ? 1.0 / 255 : 0));
  }
}

}  // namespace

KnownImage s3tc_block(spec::Codec codec, int serial, BlockRandom& random) {
  using enum spec::Codec;
  BitWriter bits(random);
  Grid<Range> texels(four_by_four, around({0, 0, 0, 1}));
  const bool descending = serial % 2 == 0, second_descending = serial / 2 % 2 == 0;
  if (codec >= rgtc1) {
    const bool is_signed = codec == rgtc1_signed || codec == rgtc2_signed;
    add_ramp(bits, texels, 0, is_signed, descending, random);
    if (codec >= rgtc2) add_ramp(bits, texels, 1, is_signed, second_descending, random);
    return {bits.bytes(), texels};
  }
  if (codec == dxt5) add_ramp(bits, texels, 3, false, second_descending, random);
  if (codec == dxt3) {
    for (Range& texel : texels.texels) set_channel(texel, 3, bits.put_random(4) / 15.0, 1.0 / 255);
  }
  add_color(bits, texels, codec, descending, random);
  return {bits.bytes(), texels};
}

}  // namespace glproof::reference
