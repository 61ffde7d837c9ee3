// Reads frame after frame into the application's memory, as a screen recorder would. A draw stamps each frame's
// number on its first pixel, which proves that every frame was read, and in order.
#include <algorithm>
#include <cstring>
#include <numeric>

#include "bench/workloads/mapping.hpp"
#include "bench/workloads/ping_pong.hpp"
#include "bench/workloads/transfer.hpp"
#include "core/spec/rules.hpp"
#include "embedded/stamp_glsl.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::workloads {
namespace {

class Readback : public Simulation {
 public:
  Readback(Resources& resources, const spec::Format& format, Size size, Via via)
      : resources_(resources),
        via_(via),
        program_(resources.fragment_program(embedded::stamp_glsl)),
        screen_(resources, rgba8_, size),
        picture_(random_picture(rgba8_, size, 0, rounding_of(resources.driver(), screen_.texture, rgba8_))),
        transfer_{format.layout == spec::Layout::bgra ? GLenum{GL_BGRA} : GLenum{GL_RGBA}, GL_UNSIGNED_BYTE},
        frame_(4 * size.area()) {
    if (transfer_.format == GL_BGRA && is_es(resources.driver().api()) &&
        !resources.driver().lists("GL_EXT_read_format_bgra")) {
      throw gl::Unsupported("needs GL_EXT_read_format_bgra");
    }
    for_each_band(picture_, {GL_RGBA, GL_UNSIGNED_BYTE}, [&](int y, int rows, const reference::Bytes& pixels) {
      glTexSubImage2D(GL_TEXTURE_2D, 0, 0, y, size.width, rows, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    });
    if (via != Via::pbo) return;
    for (const gl::Buffer& buffer : buffers_) {
      glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer.id());
      glBufferData(GL_PIXEL_PACK_BUFFER, std::ssize(frame_), nullptr, GL_STREAM_READ);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  }

  [[nodiscard]] Traits traits() const override { return {transfer_horizon, static_cast<double>(frame_.size())}; }

  void reset() override {
    std::ranges::fill(frame_, 0);
    stamps_.clear();
    drawn_ = 0;
  }

  void advance(int passes) override {
    glBindFramebuffer(GL_FRAMEBUFFER, screen_.framebuffer.id());
    glViewport(0, 0, 1, 1);
    resources_.quad().bind();
    program_.use();
    const GLint color = program_.uniform("color");
    for (int pass = 0; pass < passes; ++pass) {
      const glm::vec4 stamp = stamp_of(drawn_);
      glUniform4f(color, stamp.r, stamp.g, stamp.b, stamp.a);
      resources_.quad().draw_bound();
      start_reading(drawn_);
      // A pixel buffer is collected one frame late, so that the transfer overlaps the copy.
      if (via_ == Via::pbo && pass > 0) collect(drawn_ - 1);
      ++drawn_;
    }
    if (via_ == Via::pbo) collect(drawn_ - 1);
  }

  void check(int passes) override {
    Picture log{{passes, 1}, {}, [](int, std::span<std::uint32_t> row) { std::iota(row.begin(), row.end(), 0); }};
    for (int frame = 0; frame < passes; ++frame) log.palette.push_back(reference::around(stamp_of(frame), 1.0 / 15));
    expect_pixels(log, rgba8_, transfer_, [&](int, int) { return std::span(stamps_); });

    Picture last = picture_;
    last.palette.push_back(log.palette.back());
    last.fill_row = [this](int y, std::span<std::uint32_t> indices) {
      picture_.fill_row(y, indices);
      if (y == 0) indices[0] = picture_.palette.size();
    };
    expect_pixels(last, rgba8_, transfer_,
                  [&](int y, int) { return std::span(frame_).subspan(std::size_t{4} * y * last.size.width); });
  }

 private:
  /// The low bits of the frame's number, two bits a channel, which even a 16-bit target keeps apart.
  static reference::Color stamp_of(int frame) {
    return reference::Color(frame & 3, frame >> 2 & 3, frame >> 4 & 3, frame >> 6 & 3) / 3.0;
  }

  void start_reading(int frame) {
    if (via_ == Via::pbo) glBindBuffer(GL_PIXEL_PACK_BUFFER, buffers_[frame % 2].id());
    glReadPixels(0, 0, picture_.size.width, picture_.size.height, transfer_.format, transfer_.type,
                 via_ == Via::pbo ? nullptr : frame_.data());
    if (via_ == Via::direct) keep_stamp();
  }

  void collect(int frame) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffers_[frame % 2].id());
    if (resources_.driver().has(spec::rules::buffer_mapping)) {
      std::memcpy(frame_.data(), map_bound(GL_PIXEL_PACK_BUFFER, std::ssize(frame_), GL_MAP_READ_BIT), frame_.size());
      glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    } else {
      glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, std::ssize(frame_), frame_.data());
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    keep_stamp();
  }

  void keep_stamp() { stamps_.insert(stamps_.end(), frame_.begin(), frame_.begin() + 4); }

  Resources& resources_;
  const spec::Format& rgba8_ = spec::format("rgba8");
  Via via_;
  const gl::Program& program_;
  RenderTexture screen_;
  Picture picture_;
  spec::Transfer transfer_;
  std::array<gl::Buffer, 2> buffers_;
  reference::Bytes frame_, stamps_;
  int drawn_ = 0;
};

}  // namespace

Workload readback() { return transfer_workload<Readback>("readback", 2); }

}  // namespace glproof::workloads
