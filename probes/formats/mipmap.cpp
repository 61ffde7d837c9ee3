#include <algorithm>

#include "probes/formats/operations.hpp"
#include "subject.hpp"

namespace glproof::probes {
namespace {

// GL names no filter for making mipmaps, so only the middle of an area of one colour has a certain answer.
Observation mipmap(const Subject& subject) {
  const gl::Driver& driver = subject.gpu.driver;
  const Image colors = subject.test_values({4, 4});
  const auto color_of = [&](int right, int up) { return colors.at(1 + 2 * right, up); };
  constexpr Size base{32, 32}, third_level{8, 8};
  const gl::Texture texture = gl::empty_texture();
  const bool on_upload = !driver.has(rules::fbo);  // glGenerateMipmap came with FBOs.
  if (on_upload) glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
  gl::upload_level(driver, subject.format,
                   reference::generate(base, [&](int x, int y) { return color_of(x / 16, y / 16); }), 0);
  on_upload ? glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_FALSE) : glGenerateMipmap(GL_TEXTURE_2D);
  gl::throw_on_error("generating mipmaps");
  gl::upload_part(driver, subject.format, Image(base, Color(0)));  // So that the base level cannot stand in.
  gl::set_filters(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);

  const Image level = subject.sample(texture, third_level);
  constexpr double steps = 3;  // One for the upload, and one for each level.
  expect(reference::generate({2, 2}, [&](int x, int y) { return level.at(1 + 5 * x, 1 + 5 * y); }),
         reference::generate({2, 2}, [&](int x, int y) {
           return subject.sampled(subject.within(color_of(x, y), x + y == 0 ? 1 : steps));
         }));
  return {};
}

/// ES 3.0 generates mipmaps for the unsized formats of ES 2.0, and for those that it can both filter and render to.
Rule generates_mipmaps(const spec::Format& format) {
  const bool plain_unsized = format.kind == spec::Kind::unorm && std::ranges::max(format.bits) <= 8;
  const Rule on_es = plain_unsized ? es() | es1() : es(3, 0) & format.support.target;
  return filterable(format) & (gl(1, 4) | on_es);
}

}  // namespace

Check mipmap_check(const spec::Format& format) {
  return {.id = format_id(format.name, "mipmap"),
          .wording = {"Has the driver generate the mipmaps, overwrites the base level, and samples the third level.",
                      "Compute the levels yourself and upload each one."},
          .promised = format.support.texture & generates_mipmaps(format),
          .run = on_format(format, mipmap),
          .can_try = with_route(format, format.is_integer() ? Rule() : rules::always)};
}

}  // namespace glproof::probes
