#include "probes/formats/lookup.hpp"

namespace glproof::probes {
namespace {

/// The smallest that llvmpipe takes for the same state as the check's own texture.
gl::Texture companion(const gl::Driver& driver, const spec::Format& format, Lookup lookup) {
  const int side = lookup == Lookup::npot ? 3 : lookup == Lookup::mipmap ? 2 : 1;
  gl::Texture texture = gl::make_texture(driver, format, Size{side, side});
  if (side > 1) gl::allocate_level(driver, texture, format, {1, 1}, 1);
  set_sampler(texture, lookup);
  return texture;
}

}  // namespace

void set_sampler(const gl::Texture& texture, Lookup lookup) {
  if (lookup == Lookup::linear) gl::set_filters(texture, GL_LINEAR, GL_LINEAR);
  if (lookup == Lookup::npot || lookup == Lookup::mipmap)
    gl::set_filters(texture, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
  if (lookup == Lookup::npot) gl::set_wrap(texture, GL_REPEAT);
}

gl::Company company_for(const gl::Driver& driver, const spec::Format& format, Lookup lookup) {
  if (!driver.is_llvmpipe() || !driver.has(rules::integer_shaders)) return {};
  gl::throw_on_error("drawing");
  const Lookup last = format.is_integer() ? Lookup::npot : format.is_color() ? Lookup::mipmap : Lookup::linear;
  gl::Company company{.place = static_cast<int>(lookup)};
  for (int other = 0; other <= static_cast<int>(last); ++other) {
    if (other != company.place) company.others.push_back(companion(driver, format, static_cast<Lookup>(other)));
  }
  return company;
}

}  // namespace glproof::probes
