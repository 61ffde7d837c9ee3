#include <algorithm>
#include <glm/common.hpp>

#include "probes/formats/operations.hpp"
#include "target.hpp"

namespace glproof::probes {
namespace {

Observation blend(const Subject& subject) {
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
  expect(subject.sample(texture, before.size), reference::generate(before.size, [&](int x, int y) {
           Color sum = reference::encoded(
               format, reference::decoded(format, before.at(x, y)) + reference::decoded(format, added.at(x, y)));
           if (!format.is_float()) sum = glm::min(sum, 1.0);
           // The upload, the source and the sum may each be rounded.
           return subject.sampled(x == 0 ? subject.after_upload(sum) : subject.within(sum, 3));
         }));
  return {};
}

Rule blendable(const spec::Format& format) {
  if (format.is_integer()) return {};
  if (!format.is_float()) return rules::always;
  return rules::clamp_switch | (format.is_float_of(32) ? es("EXT_float_blend") : es());
}

}  // namespace

Check blend_check(const spec::Format& format) {
  return {.id = format_id(format.name, "blend"),
          .wording = {"Adds a colour to what the target holds with glBlendFunc(GL_ONE, GL_ONE), and expects the sum.",
                      "Ping-pong between two textures, and blend in the shader.",
                      "Transparency, particles and lights that add up get wrong colours in a target of this format."},
          .promised = format.support.target & blendable(format),
          .optional = format.support.may_target & blendable(format),
          .run = on_format(format, blend),
          .can_try = with_route(format, format.is_integer() ? Rule() : rules::fbo)};
}

}  // namespace glproof::probes
