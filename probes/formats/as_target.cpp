// The operations that attach a texture to an FBO.
#include <algorithm>
#include <glm/common.hpp>
#include <limits>

#include "engine/gl/texture.hpp"
#include "target.hpp"

namespace glproof::probes {

using harness::expect_image;
using harness::Finding;

Finding render(const Subject& subject) {
  const Image values = subject.drawable_values(row);
  const gl::Texture texture = gl::make_texture(subject.gpu.driver, subject.format, Image(row, values.at(1, 0)));
  const gl::Framebuffer framebuffer = target_of(subject, texture);
  for (int x = 0; x < row.width; ++x) {
    glViewport(x, 0, 1, 1);
    draw_value(subject, values.at(x, 0));
  }
  expect_image(drawn_contents(subject, texture, row), expect_each(values, [&](const Color& value) {
                 return as_drawn_contents(subject, subject.after_draw(value));
               }));
  return {};
}

Finding blend(const Subject& subject) {
  const spec::Format& format = subject.format;
  const auto held = [&](double value) { return reference::quantize(format, value * Color(1, 0.9, 0.8, 0.7)); };
  // Adding 0 to 1 shows a missing blend even in one bit. Floats get a sum above 1 that needs more than 8 bits.
  const bool wide = format.is_float() && subject.draws_unclamped();
  const bool is_signed = subject.draws_unclamped() &&
                         (format.kind == spec::Kind::snorm || std::ranges::max(format.bits) >= 16) &&
                         format.kind != spec::Kind::unorm;
  const Image before{Color(1), held(wide ? 2.505 : 0.3), held(is_signed ? -0.3 : 0.1), held(0.5)};
  const Image added{Color(0), held(wide ? 1.252 : 0.6), held(0.7), held(is_signed ? -0.2 : 0.2)};
  const gl::Texture texture = gl::make_texture(subject.gpu.driver, format, before);
  const gl::Framebuffer framebuffer = target_of(subject, texture);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  for (int x = 0; x < added.size.width; ++x) {
    glViewport(x, 0, 1, 1);
    draw_value(subject, added.at(x, 0));
  }
  expect_image(subject.sample(texture, before.size), reference::generate(before.size, [&](int x, int y) {
                 Color sum = reference::encoded(
                     format, reference::decoded(format, before.at(x, y)) + reference::decoded(format, added.at(x, y)));
                 if (!format.is_float()) sum = glm::min(sum, 1.0);
                 // The upload, the source and the sum may each be rounded.
                 return subject.sampled(x == 0 ? subject.after_upload(sum) : subject.within(sum, 3));
               }));
  return {};
}

Finding readback(const Subject& subject) {
  const gl::Driver& driver = subject.gpu.driver;
  const Image values = subject.drawable_values(row);
  const gl::Texture texture = gl::make_texture(driver, subject.format, values);
  const gl::Framebuffer framebuffer = target_of(subject, texture);
  const spec::Transfer transfer = spec::read_transfer(subject.format, driver.capabilities());
  const double conversion = subject.format.is_integer() ? 0 : transfer.type == GL_UNSIGNED_BYTE ? 0.5 / 255 : 0;
  expect_image(gl::read_pixels(row, transfer), expect_each(values, [&](const Color& value) {
                 Range range = subject.after_upload(value).widened(Color(conversion));
                 // ES clamps to [0, 1] whatever it does not read as floats, and EXT_render_snorm makes no exception.
                 if (is_es(driver.api()) && subject.format.kind == spec::Kind::snorm)
                   range.high = glm::max(range.high, 0.0);
                 // Specifications disagree on the channels that luminance and intensity lack.
                 const double slack = subject.format.is_legacy() ? std::numeric_limits<double>::infinity() : 0;
                 for (int channel = 0; channel < 4; ++channel) {
                   if (subject.format.bits[channel] != 0) continue;
                   range.low[channel] = (channel == 3 ? 1 : 0) - slack;
                   range.high[channel] = (channel == 3 ? 1 : 0) + slack;
                 }
                 // A driver may convert through a 32-bit float.
                 return subject.format.is_integer() ? range : range.widened(glm::abs(value) * 0x1p-22);
               }));
  return {};
}

}  // namespace glproof::probes
