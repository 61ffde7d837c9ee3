#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "probes/formats/operations.hpp"
#include "subject.hpp"

namespace glproof::probes {
namespace {

/// The weight of the second texel in each pixel. Seventeenths lie on no binary grid, so a coarse filter shows.
constexpr int weight_steps = row.width + 1;
double weight_at(int x) { return (x + 1.0) / weight_steps; }

Observation linear(const Subject& subject) {
  const spec::Format& format = subject.format;
  Range ends = reference::limits_of(format);
  if (format.is_float() && format.is_color() && subject.gpu.driver.has(rules::shaders)) {
    // Above 1 and close together, so that a filter that clamps, or works in 8 bits, is far out.
    ends.low = reference::quantize(format, Color(2.505));
    ends.high = ends.low + glm::max(reference::step_at(format, format.bits, ends.low) * 16.0, 0.25);
  }
  const Color first(ends.low.r, ends.high.g, ends.low.b, ends.high.a),
      second(ends.high.r, ends.low.g, ends.high.b, ends.low.a);
  const gl::Texture texture = gl::make_texture(subject.gpu.driver, format, Image{first, second});

  const auto mixed = [&](double weight, int bits) {
    // sRGB may be decoded before the filter or after it (OpenGL 4.6 section 8.24).
    const Color after = glm::mix(first, second, weight);
    const Color before = reference::encoded(
        format, glm::mix(reference::decoded(format, first), reference::decoded(format, second), weight));
    // One step, but no more than a 4-bit one, and the error of the weight.
    const Color step = subject.within(after, 1).high - after;
    const Color margin =
        (format.is_float() ? step : glm::min(step, 1.0 / 16)) + glm::abs(first - second) * std::ldexp(1, -bits);
    return subject.sampled(reference::hull(reference::around(after, margin), reference::around(before, margin)));
  };
  const auto accurate_to = [&](int bits) {
    return reference::generate(row, [&](int x, int) { return mixed(weight_at(x), bits); });
  };
  // The centres of the two texels are at 0.25 and 0.75.
  constexpr float stride = 0.5F / weight_steps;
  const Image filtered = subject.sample(texture, row, Lookup::linear, {0.25F + stride / 2, 0}, {stride * row.width, 1});
  expect(filtered, accurate_to(reference::fewest_filter_bits));

  constexpr int most_bits = 8;
  int bits = reference::fewest_filter_bits;
  const auto holds = [&](const Ranges& ranges) {
    return std::equal(ranges.texels.begin(), ranges.texels.end(), filtered.texels.begin(),
                      std::mem_fn(&Range::contains));
  };
  while (bits < most_bits && holds(accurate_to(bits + 1))) ++bits;
  return {bits};
}

}  // namespace

Rule filterable(const spec::Format& format) {
  if (format.is_integer()) return {};
  if (format.has_depth()) return gl();  // ES filters depth only through a comparison (OpenGL ES 3.2 section 8.17).
  if (format.internal == GL_R11F_G11F_B10F)
    return gl() | es(3, 0) | es("NV_packed_float_linear") | es("APPLE_texture_packed_float");
  if (format.is_float_of(32)) return gl() | es("OES_texture_float_linear");
  if (format.is_float_of(16))
    return gl() | es("OES_texture_half_float_linear") | (format.is_legacy() ? Rule() : es(3, 0));
  return rules::always;
}

engine::Wording linear_wording() {
  return {"Samples between two texels with GL_LINEAR, and expects their weighted mean.",
          "Sample with GL_NEAREST, and mix the four texels in the shader.",
          "Textures of this format look blocky or black, or have wrong colours, when they are scaled."};
}

Check linear_check(const spec::Format& format) {
  engine::Wording wording = linear_wording();
  wording.what +=
      " The value is the bits to which the weights are right, from 4 to 8, as far as the format shows them.";
  return {.id = format_id(format.name, "linear"),
          .wording = std::move(wording),
          .promised = format.support.texture & filterable(format),
          .run = on_format(format, linear),
          .can_try = with_route(format, format.is_integer() ? Rule() : rules::always)};
}

}  // namespace glproof::probes
