// Streams frames into a texture, as a video player would. Each frame is a window one pixel further along the same
// memory, and a draw of its first texel into a log proves that it arrived.
#include <cstring>

#include "bench/workloads/mapping.hpp"
#include "bench/workloads/ping_pong.hpp"
#include "bench/workloads/transfer.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/blitter.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::workloads {
namespace {

constexpr Size log_size{128, transfer_horizon / 128};

class Upload : public Simulation {
 public:
  Upload(Resources& resources, const spec::Format& format, Size size, Via via)
      : resources_(resources),
        size_(size),
        via_(via),
        blitter_(resources.driver()),
        log_(resources, rgba8_, log_size),
        screen_(resources, rgba8_, size),
        transfer_(spec::route(format, resources.driver().capabilities()).transfer) {
    resources.require(format.name, spec::Operation::store);
    texture_ = gl::make_texture(resources.driver(), format, size);
    for_each_band(frame(0), transfer_, [&](int, int, const reference::Bytes& pixels) {
      frames_.insert(frames_.end(), pixels.begin(), pixels.end());
    });
    for (int byte = 0; byte < 4 * transfer_horizon; ++byte) frames_.push_back(frames_[byte]);
  }

  [[nodiscard]] Traits traits() const override { return {transfer_horizon, static_cast<double>(frame_bytes())}; }

  void reset() override {
    glBindFramebuffer(GL_FRAMEBUFFER, log_.framebuffer.id());
    glClear(GL_COLOR_BUFFER_BIT);
    sent_ = 0;
  }

  void advance(int passes) override {
    aim_at(log_, {1, 1});
    for (const int end = sent_ + passes; sent_ < end; ++sent_) {
      send(&frames_[4 * sent_]);
      glViewport(sent_ % log_size.width, sent_ / log_size.width, 1, 1);
      resources_.quad().draw_bound();
    }
  }

  void check(int passes) override {
    Picture first_texels = frame(0);  // Its first row, run on for as long as the log is.
    first_texels.size = {passes, 1};
    glBindFramebuffer(GL_FRAMEBUFFER, log_.framebuffer.id());
    reference::Bytes log(4 * log_size.area());
    glReadPixels(0, 0, log_size.width, log_size.height, GL_RGBA, GL_UNSIGNED_BYTE, log.data());
    expect_pixels(first_texels, rgba8_, {GL_RGBA, GL_UNSIGNED_BYTE}, [&](int, int) { return std::span(log); });
    aim_at(screen_, size_);
    glViewport(0, 0, size_.width, size_.height);
    resources_.quad().draw_bound();
    expect_framebuffer(frame(passes - 1), rgba8_, resources_.driver().capabilities());
  }

 private:
  [[nodiscard]] GLsizeiptr frame_bytes() const { return 4 * size_.area(); }
  [[nodiscard]] Picture frame(int number) const { return random_picture(rgba8_, size_, number, tolerance_); }

  /// Makes the quad show so many of the texture's texels.
  void aim_at(const RenderTexture& target, Size texels) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.id());
    texture_.bind();
    resources_.quad().bind();
    blitter_.use({.extent = {1.0F * texels.width / size_.width, 1.0F * texels.height / size_.height}});
  }

  void send(const std::uint8_t* pixels) const {
    if (via_ == Via::pbo) {
      glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer_.id());
      glBufferData(GL_PIXEL_UNPACK_BUFFER, frame_bytes(), nullptr, GL_STREAM_DRAW);  // so as not to wait for the last
      if (resources_.driver().has(spec::rules::buffer_mapping)) {
        std::memcpy(map_bound(GL_PIXEL_UNPACK_BUFFER, frame_bytes(), GL_MAP_WRITE_BIT), pixels, frame_bytes());
        glUnmapBuffer(GL_PIXEL_UNPACK_BUFFER);
      } else {
        glBufferSubData(GL_PIXEL_UNPACK_BUFFER, 0, frame_bytes(), pixels);
      }
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.width, size_.height, transfer_.format, transfer_.type,
                    via_ == Via::pbo ? nullptr : pixels);
    if (via_ == Via::pbo) glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  }

  Resources& resources_;
  const spec::Format& rgba8_ = spec::format("rgba8");
  Size size_;
  Via via_;
  gl::Blitter blitter_;
  RenderTexture log_, screen_;
  reference::Color tolerance_ = rounding_of(resources_.driver(), screen_.texture, rgba8_);
  spec::Transfer transfer_;
  gl::Texture texture_;
  gl::Buffer buffer_;
  reference::Bytes frames_;
  int sent_ = 0;
};

}  // namespace

Workload upload() { return transfer_workload<Upload>("upload", 2); }

}  // namespace glproof::workloads
