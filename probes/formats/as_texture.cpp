// The operations that only sample.
#include <glm/common.hpp>

#include "core/spec/rules.hpp"
#include "engine/gl/texture.hpp"
#include "subject.hpp"

namespace glproof::probes {

using harness::expect_image;
using harness::Finding;

Finding store(const Subject& subject) {
  const Image values = subject.test_values(row);
  const gl::Texture texture = gl::make_texture(subject.gpu.driver, subject.format, values);
  expect_image(subject.sample(texture, row),
               expect_each(values, [&](const Color& value) { return subject.sampled(subject.after_upload(value)); }));
  return {};
}

// A quarter and half of the way from one texel to the next.
Finding linear(const Subject& subject) {
  const spec::Format& format = subject.format;
  Range ends = reference::limits_of(format);
  if (format.is_float() && format.is_color() && subject.gpu.driver.has(spec::rules::shaders)) {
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
  expect_image(subject.sample(texture, {2, 1}, {0.3125F, 0}, {0.25F, 1}), {mixed(0.25), mixed(0.5)});
  return {};
}

// GL names no filter for making mipmaps, so only the middle of an area of one colour has a certain answer.
Finding mipmap(const Subject& subject) {
  const gl::Driver& driver = subject.gpu.driver;
  const Image colors = subject.test_values({4, 4});
  const auto color_of = [&](int right, int up) { return colors.at(1 + 2 * right, up); };
  constexpr Size base{32, 32}, third_level{8, 8};
  const gl::Texture texture = gl::empty_texture();
  const bool on_upload = !driver.has(spec::rules::fbo);  // glGenerateMipmap came with FBOs.
  if (on_upload) glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
  gl::upload_level(driver, subject.format,
                   reference::generate(base, [&](int x, int y) { return color_of(x / 16, y / 16); }), 0);
  on_upload ? glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_FALSE) : glGenerateMipmap(GL_TEXTURE_2D);
  gl::throw_on_error("generating mipmaps");
  gl::upload_part(driver, subject.format, Image(base, Color(0)));  // So that the base level cannot stand in.
  gl::set_filters(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);

  const Image level = subject.sample(texture, third_level);
  constexpr double steps = 3;  // One for the upload, and one for each level.
  expect_image(reference::generate({2, 2}, [&](int x, int y) { return level.at(1 + 5 * x, 1 + 5 * y); }),
               reference::generate({2, 2}, [&](int x, int y) {
                 return subject.sampled(subject.within(color_of(x, y), x + y == 0 ? 1 : steps));
               }));
  return {};
}

Finding npot(const Subject& subject) {
  const gl::Driver& driver = subject.gpu.driver;
  const Image values = subject.test_values({3, 5});
  const gl::Texture texture = gl::make_texture(driver, subject.format, values);
  gl::upload_level(driver, subject.format, Image({1, 2}, Color(0)), 1);
  gl::upload_level(driver, subject.format, Image({1, 1}, Color(0)), 2);
  gl::set_filters(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
  gl::set_wrap(GL_REPEAT);
  expect_image(subject.sample(texture, values.size, {1, -1}),
               expect_each(values, [&](const Color& value) { return subject.sampled(subject.after_upload(value)); }));
  return {};
}

}  // namespace glproof::probes
