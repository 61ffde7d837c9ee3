#include "bench/workloads/ping_pong.hpp"

#include <utility>

#include "bench/workloads/texture_replay.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::workloads {

PingPong::PingPong(Resources& resources, const spec::Format& format, Size size, Swap swap)
    : resources_(resources), format_(format), size_(size), swap_(swap) {
  // Without a barrier, sampling a texture of the bound FBO is undefined even while it is not drawn to.
  // ES cannot send one output to the second attachment.
  if (swap == Swap::draw_buffers) resources.require(spec::gl(2, 0) & spec::rules::texture_barrier);
  targets_.emplace_back(resources, format, size);
  targets_.emplace_back(resources, format, size);
  attach_to_only_framebuffer();
}

void PingPong::attach_to_only_framebuffer() {
  if (swap_ == Swap::two_fbos) return;
  only_framebuffer_ = gl::make_framebuffer(targets_[0].texture);
  if (swap_ != Swap::draw_buffers) return;
  gl::attach(GL_COLOR_ATTACHMENT1, targets_[1].texture);
  gl::require_complete();
}

void PingPong::set_sampling(Filter filter, Wrap wrap) {
  filter_ = filter;
  wrap_ = wrap;
  for (const RenderTexture& target : targets_) gl::set_sampling(target.texture, filter, wrap);
}

RenderTexture PingPong::take_newest() {
  RenderTexture taken = std::exchange(targets_[newest_], RenderTexture(resources_, format_, size_));
  set_sampling(filter_, wrap_);
  attach_to_only_framebuffer();
  return taken;
}

std::unique_ptr<timing::Replay> PingPong::record(const std::function<void()>& reset,
                                                 const std::function<void()>& after_restart) {
  const double bytes = static_cast<double>(size_.area()) * (4 * bytes_per_texel(format_) + 4);  // with the tally
  if (!resources_.can_spare(bytes)) return nullptr;
  RenderTexture answer = take_newest();
  reset();
  seed_ = take_newest();
  // The first pass of a leg reads the seed where it lies, so going back to it takes no work that could be lost.
  const auto restart = [this, after_restart] {
    newest_ = 0;
    is_at_seed_ = true;
    after_restart();
  };
  restart();
  const auto state = [this]() -> const gl::Texture& { return newest().texture; };
  return std::make_unique<TextureReplay>(resources_, format_, size_,
                                         TextureReplay::Leg{std::move(answer), state, restart});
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
    is_at_seed_ = false;
    newest_ = 1 - newest_;
    aim_at(newest_);
    quad.draw_bound();
  }
}

}  // namespace glproof::workloads
