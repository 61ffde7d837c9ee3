#include "probes/formats/operations.hpp"
#include "subject.hpp"

namespace glproof::probes {
namespace {

Observation npot(const Subject& subject) {
  const gl::Driver& driver = subject.gpu.driver;
  const Image values = subject.test_values({3, 5});
  const gl::Texture texture = gl::make_texture(driver, subject.format, values);
  gl::upload_level(driver, texture, subject.format, Image({1, 2}, Color(0)), 1);
  gl::upload_level(driver, texture, subject.format, Image({1, 1}, Color(0)), 2);
  expect(subject.sample(texture, values.size, Lookup::npot, {1, -1}),
         expect_each(values, [&](const Color& value) { return subject.sampled(subject.after_upload(value)); }));
  return {};
}

}  // namespace

Check npot_check(const spec::Format& format) {
  return {.id = format_id(format.name, "npot"),
          .wording =
              {"Samples a texture whose sides are not powers of two past its edge, with GL_REPEAT and a mipmap filter.",
               "Use GL_CLAMP_TO_EDGE without mipmaps and wrap in the shader, or pad the image to a power of two.",
               "Textures whose sides are not powers of two turn black or repeat wrongly."},
          .promised = format.support.texture & rules::npot_textures,
          .run = on_format(format, npot),
          .can_try = with_route(format, rules::always)};
}

}  // namespace glproof::probes
