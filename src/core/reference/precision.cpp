#include "core/reference/precision.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <limits>

namespace glproof::reference {
namespace {

using spec::Kind;

double channel_step(Kind kind, int bits, double value, double brightest) {
  constexpr double least_normal = 0x1p-14;  // of every float with a five-bit exponent
  switch (kind) {
    case Kind::unorm:
    case Kind::srgb:
      return 1 / (std::ldexp(1, bits) - 1);
    case Kind::snorm:
      return 1 / (std::ldexp(1, std::max(bits, 2) - 1) - 1);
    case Kind::shared_exponent:
      return std::ldexp(1, std::ilogb(std::max(brightest, least_normal)) + 1 - bits);
    case Kind::floating: {
      const int mantissa = bits >= 32 ? 23 : bits >= 16 ? 10 : bits - 5;
      return std::ldexp(1, std::ilogb(std::max(std::abs(value), least_normal)) - mantissa);
    }
    default:
      return 1;
  }
}

Color with_srgb_channels(const spec::Format& format, Color color, double (*convert)(double)) {
  for (int channel = 0; channel < 4; ++channel) {
    if (kind_of(format, channel) == Kind::srgb) color[channel] = convert(color[channel]);
  }
  return color;
}

Color swizzled(const spec::Format& format, Color color, double undefined) {
  if (!format.is_color()) return {color.r, undefined, undefined, undefined};
  for (int channel = 0; channel < 4; ++channel) {
    if (format.bits[channel] == 0) color[channel] = channel == 3 ? 1 : 0;
  }
  if (format.layout == spec::Layout::intensity) return Color(color.r);
  return format.is_legacy() ? Color(color.r, color.r, color.r, color.a) : color;
}

}  // namespace

bool Range::contains(const Color& color) const {
  return glm::all(glm::lessThanEqual(low, color)) && glm::all(glm::lessThanEqual(color, high));
}

Range hull(const Range& a, const Range& b) { return {glm::min(a.low, b.low), glm::max(a.high, b.high)}; }

double srgb_to_linear(double encoded) {
  return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

double linear_to_srgb(double linear) {
  return linear < 0.0031308 ? linear * 12.92 : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

Kind kind_of(const spec::Format& format, int channel) {
  if (format.layout == spec::Layout::depth_stencil && channel == 1) return Kind::unsigned_integer;
  return format.kind == Kind::srgb && channel == 3 ? Kind::unorm : format.kind;
}

Color step_at(const spec::Format& format, const spec::Bits& bits, const Color& stored) {
  const double brightest = std::max({stored.r, stored.g, stored.b});
  Color step(0);
  for (int channel = 0; channel < 4; ++channel) {
    if (bits[channel] != 0)
      step[channel] = channel_step(kind_of(format, channel), bits[channel], stored[channel], brightest);
  }
  return step;
}

Color quantize(const spec::Format& format, const Color& stored) {
  const Color step = step_at(format, format.bits, stored);
  Color nearest = stored;
  for (int channel = 0; channel < 4; ++channel) {
    if (step[channel] != 0) nearest[channel] = std::round(stored[channel] / step[channel]) * step[channel];
  }
  return nearest;
}

Range limits_of(const spec::Format& format) {
  Range limits{Color(0), Color(1)};
  for (int channel = 0; channel < 4; ++channel) {
    const Kind kind = kind_of(format, channel);
    const double codes = std::ldexp(1, format.bits[channel]);
    if (format.bits[channel] == 0) continue;
    if (kind == Kind::snorm) limits.low[channel] = -1;
    if (kind == Kind::signed_integer) limits.low[channel] = -codes / 2;
    if (kind == Kind::signed_integer || kind == Kind::unsigned_integer)
      limits.high[channel] = limits.low[channel] + codes - 1;
  }
  return limits;
}

Color decoded(const spec::Format& format, Color stored) { return with_srgb_channels(format, stored, srgb_to_linear); }
Color encoded(const spec::Format& format, Color linear) { return with_srgb_channels(format, linear, linear_to_srgb); }

Range as_sampled(const spec::Format& format, const Range& stored) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  return {swizzled(format, decoded(format, stored.low), -infinity),
          swizzled(format, decoded(format, stored.high), infinity)};
}

}  // namespace glproof::reference
