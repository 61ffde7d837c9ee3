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
  if (on_upload) glTexParameteri(texture.target(), GL_GENERATE_MIPMAP, GL_TRUE);
  gl::upload_level(driver, texture, subject.format,
                   reference::generate(base, [&](int x, int y) { return color_of(x / 16, y / 16); }), 0);
  on_upload ? glTexParameteri(texture.target(), GL_GENERATE_MIPMAP, GL_FALSE) : glGenerateMipmap(texture.target());
  if (gl::take_error() != GL_NO_ERROR) throw gl::Declined("a refusal to generate mipmaps for the format");
  gl::upload_part(driver, texture, subject.format, Image(base, Color(0)));  // So that the base level cannot stand in.

  const Image level = subject.sample(texture, third_level, Lookup::mipmap);
  constexpr double steps = 3;  // One for the upload, and one for each level.
  expect(reference::generate({2, 2}, [&](int x, int y) { return level.at(1 + 5 * x, 1 + 5 * y); }),
         reference::generate({2, 2}, [&](int x, int y) {
           return subject.sampled(subject.within(color_of(x, y), x + y == 0 ? 1 : steps));
         }));
  return {};
}

/// ES 2.0 generates mipmaps for every uncompressed format but sRGB (section 3.7.11, EXT_sRGB). ES 3.0 does so for its
/// own unsized formats, and for those that it can both filter and render to (section 3.8.10.5).
Rule generates_mipmaps(const spec::Format& format) {
  const bool in_every_es =
      (format.kind == spec::Kind::unorm && std::ranges::max(format.bits) <= 8) || format.internal == GL_RGB10_A2;
  Rule on_es = in_every_es ? es() | es1() : es(3, 0) & format.support.target;
  // EXT_texture_format_BGRA8888 meets the condition of ES 3.0 only from revision 1.4.
  if (format.layout == spec::Layout::bgra) on_es = es1();
  return filterable(format) & (gl(1, 4) | on_es);
}

/// The formats that extensions of ES 2.0 add. No text says whether the condition of ES 3.0 takes their mipmaps away.
Rule may_generate_mipmaps(const spec::Format& format) {
  if (format.kind == spec::Kind::srgb) return es("NV_generate_mipmap_sRGB");
  if (format.is_float_of(16)) return es("OES_texture_half_float") | es("EXT_color_buffer_half_float");
  if (format.is_float_of(32)) return es("OES_texture_float");
  if (format.is_float()) return es("NV_packed_float") | es("APPLE_texture_packed_float");
  return format.layout == spec::Layout::bgra || format.internal == GL_RGB10 ? es() : Rule();
}

}  // namespace

Check mipmap_check(const spec::Format& format) {
  return {.id = format_id(format.name, "mipmap"),
          .wording = {"Has the driver generate the mipmaps, overwrites the base level, and samples the third level.",
                      "Compute the levels yourself and upload each one.",
                      "Textures of this format turn black or get wrong colours in the distance."},
          .promised = format.support.texture & generates_mipmaps(format),
          .optional = format.support.texture & filterable(format) & may_generate_mipmaps(format),
          .run = on_format(format, mipmap),
          .can_try = with_route(format, format.is_integer() ? Rule() : rules::always)};
}

}  // namespace glproof::probes
