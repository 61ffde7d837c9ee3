#include "bench/pipeline/buffer.hpp"

#include <algorithm>

#include "bench/workloads/picture.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/canvas.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::pipeline {

Buffer::Buffer(Setting& setting, int index, const spec::Format& format, Size size)
    : resources_(setting.resources),
      format_(format),
      size_(size),
      has_mipmaps_(shader::how_sampled(setting.model, {shader::Source::Kind::buffer, index}).with_mipmaps),
      sides_{{{resources_, format, size}, {resources_, format, size}}} {
  setting.require({shader::Source::Kind::buffer, index}, format.name, size);
  if (const std::optional<shader::Pixels>& picture = setting.model.buffers[index].start) {
    upload(resources_.driver(), start_.emplace(resources_, format, size).texture, format,
           shader::stretched(*picture, size, shader::channel_for(shader::numbers_of(format))));
  }
}

void Buffer::reset() {
  for (const workloads::RenderTexture& side : sides_) {
    glBindFramebuffer(GL_FRAMEBUFFER, (start_ ? *start_ : side).framebuffer.id());
    if (start_) {
      side.texture.bind();
      glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size_.width, size_.height);
    } else if (format_.kind == spec::Kind::unsigned_integer) {
      glClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>{}.data());
    } else if (format_.kind == spec::Kind::signed_integer) {
      glClearBufferiv(GL_COLOR, 0, std::array<GLint, 4>{}.data());
    } else {
      gl::begin_pass(size_);
    }
  }
  // Else a driver with fault/frag-coord-after-clear would draw the first pass for the size of an earlier trial.
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  // Both sides get their mipmaps now, so that no level is made while one is attached and half drawn.
  newest_ = 0;
  swap();
  swap();
}

const gl::Texture& Buffer::bind_newest(Filter filter, Wrap wrap) {
  const gl::Texture& texture = sides_[newest_].texture;
  if (const std::pair wanted(filter, wrap); std::exchange(samplings_[newest_], wanted) != wanted) {
    gl::set_sampling(texture, filter, wrap);
  } else {
    texture.bind();
  }
  return texture;
}

void Buffer::swap() {
  newest_ = older_side();
  if (!has_mipmaps_) return;
  sides_[newest_].texture.bind();
  glGenerateMipmap(GL_TEXTURE_2D);
}

shader::Pixels Buffer::read(Side side) const {
  glBindFramebuffer(GL_FRAMEBUFFER, sides_[side == Side::newer ? newest_ : older_side()].framebuffer.id());
  gl::throw_on_error("drawing");
  const spec::Transfer transfer = workloads::cheapest_read(format_, resources_.driver().capabilities());
  resources_.require_memory(static_cast<double>(size_.area()) * (transfer.type == GL_UNSIGNED_BYTE ? 4 : 16));
  shader::Pixels pixels(size_, transfer.type == GL_UNSIGNED_BYTE ? shader::Channel::byte
                                                                 : shader::channel_for(shader::numbers_of(format_)));
  if (transfer.type == pixels.transfer().type) {
    glReadPixels(0, 0, size_.width, size_.height, transfer.format, transfer.type, pixels.data.data());
  } else {
    const int band = workloads::rows_per_band(size_.width);
    std::size_t index = 0;
    for (int y = 0; y < size_.height; y += band) {
      const Size part{size_.width, std::min(band, size_.height - y)};
      for (const reference::Color& color : gl::read_pixels(part, transfer, 0, y).texels) pixels.set(index++, color);
    }
  }
  gl::throw_on_error("glReadPixels");
  return pixels;
}

workloads::RenderTexture Buffer::take_newest() {
  bind_newest(Filter::nearest, Wrap::clamp);
  samplings_[newest_].reset();
  return std::exchange(sides_[newest_], {resources_, format_, size_});
}

}  // namespace glproof::pipeline
