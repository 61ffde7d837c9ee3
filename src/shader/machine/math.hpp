#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include "shader/machine/lanes.hpp"

// The functions of GLSL for one lane, without branches or library calls, so that a loop over them vectorises and gives
// the same bits everywhere. They work in doubles, and are within one unit in the last place of a float.
namespace glproof::shader::math {

inline constexpr float least_normal = std::numeric_limits<float>::min();
inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// first + x * (second + x * ...)
template <class... Rest>
constexpr double polynomial(double x, double first, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return first;
  } else {
    return first + x * polynomial(x, rest...);
  }
}

template <class Number>
constexpr Number within(Number x, Number low, Number high) {
  const Number raised = x < low ? low : x;
  return raised > high ? high : raised;
}

/// Adding this to a smaller number leaves the nearest whole number in the low bits.
inline constexpr double rounder = 0x1.8p52;

inline double exp2(double x) {
  const double bounded = within(x, -200.0, 200.0), shifted = bounded + rounder;
  const double rest = (bounded - (shifted - rounder)) * std::numbers::ln2;
  return polynomial(rest, 1, 1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040) *
         std::bit_cast<double>((std::bit_cast<std::uint64_t>(shifted) + 1023) << 52);
}

/// Of the magnitude.
inline double log2(float x) {
  const float size = std::abs(x);
  const auto exponent = static_cast<std::int32_t>(bits_of(size) - bits_of(0.70710678F)) >> 23;
  const double mantissa = real(bits_of(size) - (static_cast<std::uint32_t>(exponent) << 23));
  const double ratio = (mantissa - 1) / (mantissa + 1);
  const double series = ratio * polynomial(ratio * ratio, 1, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11);
  const float special = size < least_normal ? -infinity : size < infinity ? 0 : size;
  return exponent + series * (2 / std::numbers::ln2) + special;
}

inline float power(float x, float y) {
  const auto result = static_cast<float>(exp2(y * log2(x)));
  return y == 0 ? 1 : result;
}

/// The sine of that many times pi.
inline double sine_of_half_turns(double turns) {
  const double shifted = turns + rounder, x = within(turns - (shifted - rounder), -0.5, 0.5) * std::numbers::pi;
  const double sine =
      x * polynomial(x * x, 1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800);
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(sine) ^ std::bit_cast<std::uint64_t>(shifted) << 63);
}

inline double sine(double x) { return sine_of_half_turns(x * std::numbers::inv_pi); }
inline double cosine(double x) { return sine_of_half_turns(x * std::numbers::inv_pi + 0.5); }

/// atan(y, x)
inline float angle(float y, float x) {
  constexpr float huge = std::numeric_limits<float>::max();
  const double high = within(std::abs(y), 0.0F, huge), wide = within(std::abs(x), least_normal, huge);
  const double small = high < wide ? high : wide, large = high < wide ? wide : high;
  const bool is_steep = small > large * (std::numbers::sqrt2 - 1);
  const double t = (is_steep ? small - large : small) / (is_steep ? small + large : large);
  const double series =
      t * polynomial(t * t, 1, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17);
  const double in_octant = series + (is_steep ? std::numbers::pi / 4 : 0);
  const double in_quadrant = high > wide ? std::numbers::pi / 2 - in_octant : in_octant;
  const double in_half = static_cast<double>(x) < 0 ? std::numbers::pi - in_quadrant : in_quadrant;
  return std::copysign(static_cast<float>(in_half), y);
}

inline float divide(float a, float b) { return a / (a == 0 && b == 0 ? 1 : b); }
inline float square_root(float x) { return std::sqrt(x < 0 ? 0 : x); }
inline float inverse_square_root(float x) { return 1 / std::sqrt(x < least_normal ? least_normal : x); }
inline float mix(float a, float b, float t) { return a * (1 - t) + b * t; }

/// NaN gives 0.
inline std::int32_t to_signed(float x) {
  return static_cast<std::int32_t>(within(std::isnan(x) ? 0 : x, -0x1p31F, 0x1.fffffep30F));
}

inline std::uint32_t to_unsigned(float x) {
  return x < 0x1p31F ? static_cast<std::uint32_t>(to_signed(x))
                     : static_cast<std::uint32_t>(to_signed(x - 0x1p31F)) + 0x80000000U;
}

/// The nearest 16-bit float, or with `towards_zero` the one that cutting bits off gives.
inline float rounded_to_half(float x, bool towards_zero = false) {
  const float step = real(bits_of(std::abs(x) < 0x1p-14F ? 0x1p-14F : x) & 0x7F800000) * 0x1p-10F;
  const float rounded = (towards_zero ? std::trunc(x / step) : std::nearbyint(x / step)) * step;
  return std::abs(x) < 65520 ? rounded : x * infinity;
}

inline std::uint32_t half_bits(float x) {
  const float size = std::abs(rounded_to_half(x));
  const std::uint32_t finite = size < 0x1p-14F ? to_signed(size * 0x1p24F) : (bits_of(size) >> 13) - (112 << 10);
  return (bits_of(x) >> 16 & 0x8000) | (size < infinity ? finite : size == infinity ? 0x7C00 : 0x7E00);
}

}  // namespace glproof::shader::math
