#pragma once

#include "core/reference/image.hpp"
#include "core/spec/format.hpp"

// What a format can hold, and what a sampler makes of it. A "stored" colour is a texel as it is uploaded: sRGB still
// encoded, luminance in red alone.
namespace glproof::reference {

/// For each channel, the values that count as right.
struct Range {
  Color low, high;

  [[nodiscard]] bool contains(const Color& color) const;
  [[nodiscard]] Range widened(const Color& margin) const { return {low - margin, high + margin}; }
};

inline Range around(const Color& color, const Color& margin) { return {color - margin, color + margin}; }
inline Range around(const Color& color, double margin = 0) { return around(color, Color(margin)); }
Range hull(const Range& a, const Range& b);

/// GL leaves open how finely a filter places a sample between two texels. dEQP's texture filtering tests ask for 7
/// bits, and accept 4 with a warning.
inline constexpr int fewest_filter_bits = 4;

/// How far a filtered sample may thus be from its place on each axis, in texels.
inline constexpr double filter_slack = 1.0 / (1 << fewest_filter_bits);

double srgb_to_linear(double encoded);
double linear_to_srgb(double linear);

/// How one channel holds numbers.
spec::Kind kind_of(const spec::Format& format, int channel);

/// The gap between the format's values near `stored`, if its channels have `bits`; 0 for an absent channel.
Color step_at(const spec::Format& format, const spec::Bits& bits, const Color& stored);

/// The nearest value that the format holds.
Color quantize(const spec::Format& format, const Color& stored);

/// The least and the greatest value of a whole-number or normalized format.
Range limits_of(const spec::Format& format);

/// `stored` with its sRGB channels decoded, and the reverse.
Color decoded(const spec::Format& format, Color stored);
Color encoded(const spec::Format& format, Color linear);

/// What a shader gets when it samples `stored`. Of a depth or stencil texture, only red is defined everywhere.
Range as_sampled(const spec::Format& format, const Range& stored);

}  // namespace glproof::reference
