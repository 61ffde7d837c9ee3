// PVRTC1 in its standard modulation mode, from the Khronos Data Format Specification.
#include <array>
#include <glm/common.hpp>

#include "core/reference/block_codecs.hpp"

namespace glproof::reference {
namespace {

/// Fields run from blue up to the flag for opaque. Colour widens to five bits; alpha gains a zero to make four.
Color put_pvrtc_color(BitWriter& bits, bool opaque, bool short_blue) {
  const int width = opaque ? 5 : 4;
  Color color(1);
  for (int channel = 2; channel >= 0; --channel) {
    const int field_bits = channel == 2 && short_blue ? width - 1 : width;
    color[channel] = replicate(bits.put_random(field_bits), field_bits, 5) / 31.0;
  }
  if (!opaque) color.a = bits.put_random(3) * 2 / 15.0;
  bits.put(opaque ? 1 : 0, 1);
  return color;
}

}  // namespace

KnownImage pvrtc_block(Size footprint, bool has_alpha, BlockRandom& random) {
  constexpr std::array eighths{0, 3, 5, 8};
  BitWriter bits(random);
  const Grid<int> weights = generate(footprint, [&](int, int) {
    return footprint.width == 8 ? 8 * bits.put_random(1) : eighths.at(bits.put_random(2));
  });
  bits.put(0, 1);
  const Color a = put_pvrtc_color(bits, true, true), b = put_pvrtc_color(bits, !has_alpha, false);
  // Widening to eight bits and the blend each drop a fraction.
  return {bits.bytes(),
          generate(footprint, [&](int x, int y) { return around(glm::mix(a, b, weights.at(x, y) / 8.0), 2.0 / 255); })};
}

}  // namespace glproof::reference
