#include "probes/formats/operations.hpp"
#include "subject.hpp"

namespace glproof::probes {
namespace {

Observation store(const Subject& subject) {
  const Image values = subject.test_values(row);
  const gl::Texture texture = gl::make_texture(subject.gpu.driver, subject.format, values);
  expect(subject.sample(texture, row),
         expect_each(values, [&](const Color& value) { return subject.sampled(subject.after_upload(value)); }));
  return {};
}

}  // namespace

Check store_check(const spec::Format& format) {
  return {.id = format_id(format.name, "store"),
          .wording = {"Uploads texels that need every bit of the format, and samples them back at full precision.",
                      "Convert the data to rgba8, splitting wide values over several channels.",
                      "Textures of this format are missing, banded or wrongly coloured."},
          .promised = format.support.texture,
          .run = on_format(format, store),
          .can_try = with_route(format, rules::always)};
}

}  // namespace glproof::probes
