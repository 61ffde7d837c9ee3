#include "subject.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/gl/depth_fill.hpp"
#include "engine/gl/enum_names.hpp"

namespace glproof::probes {
namespace {

bool is_whole(const spec::Format& format, int channel) {
  const spec::Kind kind = reference::kind_of(format, channel);
  return kind == spec::Kind::unsigned_integer || kind == spec::Kind::signed_integer;
}

/// The glTexImage2D arguments, if the internal format is not the one that the check is named after.
std::string unusual_route(const spec::Format& format, const gl::Driver& driver) {
  const spec::Route route = spec::route(format, driver.capabilities());
  if (route.internal == format.internal) return "";
  return fmt::format("{}, {}, {}", gl::enum_name(route.internal), gl::enum_name(route.transfer.format),
                     gl::enum_name(route.transfer.type));
}

}  // namespace

engine::Experiment on_format(const spec::Format& format, Observation (*experiment)(const Subject&)) {
  return [&format, experiment](Gpu& gpu) {
    Observation observation = experiment(Subject(gpu, format));
    observation.tex_image = unusual_route(format, gpu.driver);
    return observation;
  };
}

Subject::Subject(Gpu& context, const spec::Format& under_test) : gpu(context), format(under_test) {
  if (format.is_integer() && !gpu.driver.has(rules::integer_shaders)) {
    throw gl::Unavailable("glproof samples integer textures only with GLSL 1.30 or later");
  }
  const gl::Texture texture = gl::make_texture(gpu.driver, format, Size{1, 1});
  owed_ = gl::owed_bits(gpu.driver, texture, format);
}

Color Subject::float_value(int serial, bool unit_range) const {
  const Color spread(0, 0.125, 0.25, 0.375);
  const Color base = reference::quantize(format, unit_range ? 0.3 + spread : 2.5 + spread);
  const bool is_signed = format.kind == spec::Kind::floating && std::max(format.bits[0], format.bits[3]) >= 16;
  const bool is_wide = format.bits[0] == 32 && gpu.driver.has_highp();
  switch (serial) {
    case 0:
      return Color(0);
    case 1:
      return unit_range ? Color(1) : Color(is_wide ? 100000.5 : gpu.driver.has_highp() ? 1000.5 : 100.5);
    case 2:
      return is_signed && !unit_range ? -base : base / 2.0;
    case 3:
      return base / 64.0;
    default:
      return base + reference::step_at(format, format.bits, base) * static_cast<double>(serial - 4);
  }
}

Image Subject::values(Size size, bool unit_range) const {
  spec::Format held = format;
  if (format.is_integer()) held.bits = owed_;
  const Range limits = reference::limits_of(held);
  const Color step = reference::step_at(held, held.bits, Color(0));
  return reference::generate(size, [&](int x, int y) {
    const int serial = y * size.width + x;
    Color value = format.is_float() ? float_value(serial, unit_range || format.has_depth()) : Color(0);
    for (int channel = 0; channel < 4; ++channel) {
      if (step[channel] == 0 || (format.is_float() && !is_whole(format, channel))) continue;
      const double low = unit_range && !format.is_integer() ? 0 : limits.low[channel];
      const double codes = std::round((limits.high[channel] - low) / step[channel]) + 1;
      const double code = serial < 2 ? serial * (codes - 1) : std::floor(codes * (0.21 + 0.17 * channel)) + serial;
      value[channel] = low + std::fmod(code, codes) * step[channel];
    }
    return reference::quantize(format, value);
  });
}

Image Subject::test_values(Size size) const { return values(size, !gpu.driver.has(rules::shaders)); }

Image Subject::drawable_values(Size size) const { return values(size, !draws_unclamped()); }

bool Subject::draws_unclamped() const {
  return gpu.driver.has(rules::shaders) && (is_es(gpu.driver.api()) || gpu.driver.has(rules::clamp_switch));
}

Range Subject::within(const Color& stored, double steps) const {
  Color margin = reference::step_at(format, owed_, stored) * steps;
  for (int channel = 0; channel < 4; ++channel) {
    if (is_whole(format, channel)) margin[channel] = 0;
  }
  return reference::around(stored, margin);
}

Range Subject::after_upload(const Color& stored) const {
  if (!gl::takes_uploads(gpu.driver, format)) return after_draw(stored);  // A driver may clear by drawing.
  // Where a conversion is needed, GL allows either of the two nearest values.
  const bool converted = owed_ != format.bits || !spec::route(format, gpu.driver.capabilities()).is_lossless;
  return within(stored, converted ? 1 : 0.5);
}

Range Subject::after_draw(const Color& stored) const {
  // Depth passes through the viewport transform, which owes one part in 10^5 (OpenGL 4.6 section 2.3.4).
  if (format.has_depth()) return within(stored, 1).widened({1e-5, 0, 0, 0});
  // Either neighbour is legal, except for 0 and 1, which every format holds (OpenGL 4.6 sections 17.3.7 and 17.3.8).
  // Decoding sRGB to look at it may cost another half step.
  const Range exact = within(stored, 0.5);
  Range range = within(stored, format.kind == spec::Kind::srgb ? 1.5 : 1);
  for (int channel = 0; channel < 4; ++channel) {
    if (stored[channel] != 0 && std::abs(stored[channel] - 1) > 1e-12) continue;
    range.low[channel] = exact.low[channel];
    range.high[channel] = exact.high[channel];
  }
  return range;
}

Range Subject::sampled(const Range& stored) const {
  // Fixed-point depth has more bits than the float that a shader gets.
  const double conversion = format.has_depth() && !format.is_float() ? 0x1p-23 : 0;
  const Range exact = reference::as_sampled(format, stored.widened({conversion, 0, 0, 0}));
  return format.is_integer() ? exact : gpu.reader.tolerant(exact);
}

Image Subject::sample(const gl::Texture& texture, Size size, Lookup lookup, glm::vec2 origin, glm::vec2 extent) const {
  set_sampler(texture, lookup);
  return gpu.reader.sample(texture, size, {gl::numbers_of(format), origin, extent},
                           company_for(gpu.driver, format, lookup));
}

}  // namespace glproof::probes
