#include <algorithm>
#include <glm/common.hpp>

#include "probes/formats/operations.hpp"
#include "subject.hpp"

namespace glproof::probes {
namespace {

// A quarter and half of the way from one texel to the next.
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
  gl::set_filters(GL_LINEAR, GL_LINEAR);

  const auto mixed = [&](double weight) {
    // sRGB may be decoded before the filter or after it (OpenGL 4.6 section 8.24).
    const Color after = glm::mix(first, second, weight);
    const Color before = reference::encoded(
        format, glm::mix(reference::decoded(format, first), reference::decoded(format, second), weight));
    // One step, but no more than a 4-bit one, and the error of 8-bit weights and coordinates.
    const Color step = subject.within(after, 1).high - after;
    const Color margin = (format.is_float() ? step : glm::min(step, 1.0 / 16)) + glm::abs(first - second) / 128.0;
    return subject.sampled(reference::hull(reference::around(after, margin), reference::around(before, margin)));
  };
  expect(subject.sample(texture, {2, 1}, {0.3125F, 0}, {0.25F, 1}), {mixed(0.25), mixed(0.5)});
  return {};
}

}  // namespace

Rule filterable(const spec::Format& format) {
  if (format.is_integer()) return {};
  if (format.has_depth()) return gl();  // ES filters depth only through a comparison.
  if (format.is_float_of(32)) return gl() | es("OES_texture_float_linear");
  if (format.is_float_of(16))
    return gl() | es("OES_texture_half_float_linear") | (format.is_legacy() ? Rule() : es(3, 0));
  return rules::always;
}

engine::Wording linear_wording() {
  return {"Samples between two texels with GL_LINEAR, and expects their weighted mean.",
          "Sample with GL_NEAREST and mix the four texels in the shader, or use a 16-bit float or 8-bit format."};
}

Check linear_check(const spec::Format& format) {
  return {.id = format_id(format.name, "linear"),
          .wording = linear_wording(),
          .promised = format.support.texture & filterable(format),
          .run = on_format(format, linear),
          .can_try = with_route(format, format.is_integer() ? Rule() : rules::always)};
}

}  // namespace glproof::probes
