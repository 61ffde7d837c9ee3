#include "bench/workloads/render_texture.hpp"

#include "core/spec/rules.hpp"
#include "engine/check/judge.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::workloads {
namespace {

gl::Texture texture_to_draw_to(const Resources& resources, const spec::Format& format, Size size) {
  resources.require(spec::rules::fbo);
  resources.require(format.name, spec::Operation::render);
  resources.require_textures(format, size, 2);  // No workload has fewer.
  return gl::make_texture(resources.driver(), format, size);
}

gl::Framebuffer framebuffer_for(const Resources& resources, const spec::Format& format, const gl::Texture& texture) {
  return engine::unless_declined(resources.driver().has(format.support.target),
                                 [&] { return gl::make_framebuffer(texture); });
}

}  // namespace

RenderTexture::RenderTexture(const Resources& resources, const spec::Format& format, Size size)
    : texture(texture_to_draw_to(resources, format, size)), framebuffer(framebuffer_for(resources, format, texture)) {}

// The specification lets a store round either way, and gives arithmetic one part in 10^5, or mediump's ten bits.
reference::Color rounding_of(const gl::Driver& driver, const gl::Texture& texture, const spec::Format& format) {
  const reference::Color store =
      reference::step_at(format, gl::owed_bits(driver, texture, format), reference::Color(0.99));
  return store + (driver.has_highp() ? 1e-5 : 0x1p-8);
}

std::string type_prefix(const spec::Format& format) {
  if (!format.is_integer()) return "";
  return format.kind == spec::Kind::signed_integer ? "i" : "u";
}

}  // namespace glproof::workloads
