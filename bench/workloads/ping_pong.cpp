#include "bench/workloads/ping_pong.hpp"

#include "core/report/early_verdict.hpp"
#include "core/spec/rules.hpp"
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

gl::Framebuffer framebuffer_for(const Resources& resources, const spec::Format& format,
                                const gl::Texture& texture) try {
  return gl::make_framebuffer(texture);
} catch (const gl::Declined& refusal) {
  if (resources.driver().has(format.support.target)) throw;
  throw report::EarlyVerdict::unsupported(refusal.what());
}

}  // namespace

RenderTexture::RenderTexture(const Resources& resources, const spec::Format& format, Size size)
    : texture(texture_to_draw_to(resources, format, size)), framebuffer(framebuffer_for(resources, format, texture)) {}

// The specification lets a store round either way, and gives arithmetic one part in 10^5, or mediump's ten bits.
reference::Color rounding_of(const gl::Driver& driver, const spec::Format& format) {
  const reference::Color store = reference::step_at(format, gl::owed_bits(driver, format), reference::Color(0.99));
  return store + (driver.has_highp() ? 1e-5 : 0x1p-8);
}

PingPong::PingPong(Resources& resources, const spec::Format& format, Size size, Swap swap)
    : resources_(resources), format_(format), size_(size), swap_(swap) {
  // Without a barrier, sampling a texture of the bound FBO is undefined even while it is not drawn to.
  // ES cannot send one output to the second attachment.
  if (swap == Swap::draw_buffers) resources.require(spec::gl(2, 0) & spec::rules::texture_barrier);
  targets_.emplace_back(resources, format, size);
  targets_.emplace_back(resources, format, size);
  if (swap != Swap::two_fbos) only_framebuffer_ = gl::make_framebuffer(targets_[0].texture);
  if (swap == Swap::draw_buffers) {
    gl::attach(GL_COLOR_ATTACHMENT1, targets_[1].texture);
    gl::require_complete();
  }
}

void PingPong::load(const Picture& picture) {
  newest_ = 0;
  const spec::Transfer transfer = spec::route(format_, resources_.driver().capabilities()).transfer;
  for_each_band(picture, transfer, [&](int y, int rows, const reference::Bytes& pixels) {
    for_both([&] {
      glTexSubImage2D(GL_TEXTURE_2D, 0, 0, y, size_.width, rows, transfer.format, transfer.type, pixels.data());
    });
  });
}

void PingPong::aim_at(int target) const {
  switch (swap_) {
    case Swap::two_fbos:
      glBindFramebuffer(GL_FRAMEBUFFER, targets_[target].framebuffer.id());
      break;
    case Swap::reattach:
      gl::attach(GL_COLOR_ATTACHMENT0, targets_[target].texture);
      break;
    case Swap::draw_buffers:
      glDrawBuffer(GL_COLOR_ATTACHMENT0 + target);
      glTextureBarrier();
      break;
  }
}

void PingPong::draw(const gl::Program& program, int passes) {
  const gl::Mesh& quad = resources_.quad();
  quad.bind();
  program.use();
  glViewport(0, 0, size_.width, size_.height);
  if (only_framebuffer_) glBindFramebuffer(GL_FRAMEBUFFER, only_framebuffer_->id());
  for (int pass = 0; pass < passes; ++pass) {
    bind_newest();
    newest_ = 1 - newest_;
    aim_at(newest_);
    quad.draw_bound();
  }
}

}  // namespace glproof::workloads
