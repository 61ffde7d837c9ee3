#include <fmt/format.h>

#include <algorithm>

#include "core/reference/transfer.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

Observation pack_alignment(Gpu& gpu) {
  constexpr Size size{3, 3};
  const auto color_at = [](int x, int y) { return Color(x * 0.4, y * 0.4, 0.2, 1); };
  const gl::Canvas canvas(gpu.driver, size);
  canvas.begin();
  for (int i = 0; i < size.area(); ++i) {
    glViewport(i % size.width, i / size.width, 1, 1);
    gpu.painter.fill(color_at(i % size.width, i / size.width));
  }
  // ES need not read RGB.
  const spec::Transfer transfer{is_es(gpu.driver.api()) ? GLenum{GL_RGBA} : GL_RGB, GL_UNSIGNED_BYTE};
  const std::size_t row_bytes = size.width * reference::bytes_per_pixel(transfer);
  for (const int alignment : {1, 4, 8}) {
    constexpr std::uint8_t untouched = 0xee;
    const std::string what = fmt::format("alignment {}", alignment);
    const std::size_t stride = (row_bytes + alignment - 1) / alignment * alignment;
    reference::Bytes bytes(2 * stride * size.height, untouched);
    glPixelStorei(GL_PACK_ALIGNMENT, alignment);
    glReadPixels(0, 0, size.width, size.height, transfer.format, transfer.type, bytes.data());
    gl::throw_on_error("glReadPixels");
    const auto read_at = [&](int x, int y) {
      return reference::unpack(std::span(bytes).subspan(y * stride, row_bytes), transfer)[x];
    };
    expect(reference::generate(size, read_at),
           reference::generate(size, [&](int x, int y) { return reference::around(color_at(x, y), 1.001 / 255); }),
           what);
    const std::span past_the_end = std::span(bytes).subspan((size.height - 1) * stride + row_bytes);
    if (const auto written = std::ssize(past_the_end) - std::ranges::count(past_the_end, untouched)) {
      throw gl::Wrong(what, "nothing written past the last pixel", fmt::format("{} bytes written", written));
    }
  }
  return {};
}

/// On ES, the type with which GL_BGRA is the pair that the driver prefers for the bound target, if it is.
std::optional<GLenum> preferred_bgra_type() {
  GLint format = 0, type = 0;
  glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_FORMAT, &format);
  glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_TYPE, &type);
  const bool is_known =
      type == GL_UNSIGNED_BYTE || type == GL_UNSIGNED_SHORT_4_4_4_4_REV || type == GL_UNSIGNED_SHORT_1_5_5_5_REV;
  return format == GL_BGRA && is_known ? std::optional<GLenum>(type) : std::nullopt;
}

Observation read_bgra(Gpu& gpu) {
  const Color red(1, 0, 0, 1);
  const gl::Canvas canvas(gpu.driver, {1, 1});
  canvas.begin();
  gpu.painter.fill(red);
  gl::throw_on_error("drawing");
  spec::Transfer transfer{GL_BGRA, GL_UNSIGNED_BYTE};
  if (is_es(gpu.driver.api())) {
    if (const std::optional<GLenum> type = preferred_bgra_type()) {
      transfer.type = *type;
    } else {
      GLuint pixel = 0;
      glReadPixels(0, 0, 1, 1, transfer.format, transfer.type, &pixel);
      if (gl::take_error() != GL_NO_ERROR)
        throw gl::Declined("GL_BGRA is not the driver's preferred format for reading");
    }
  }
  expect_color(gl::read_pixels({1, 1}, transfer), red);
  return {};
}

}  // namespace

Checks reading_checks() {
  return {
      {.id = {"raster", "pack-alignment"},
       .wording = {"Reads 3x3 pixels with a pack alignment of 1, 4 and 8. The rows must start where they should, and "
                   "nothing may be written past the last.",
                   "Read RGBA rows whose width is even.",
                   "Screenshots of some widths come out slanted, or overwrite memory."},
       .promised = rules::always,
       .run = pack_alignment},
      {.id = {"raster", "read-bgra"},
       .wording = {"Reads a red pixel as GL_BGRA.", "Read GL_RGBA and swap the bytes.",
                   "Screenshots and recordings fail, or have red and blue swapped."},
       .promised = gl(1, 2) | gl("EXT_bgra"),
       // These only let GL_BGRA be the one pair that a driver reads beside GL_RGBA.
       .optional =
           es("EXT_read_format_bgra") | es1("EXT_read_format_bgra") | es("IMG_read_format") | es1("IMG_read_format"),
       .run = read_bgra,
       .can_try = wherever(rules::always)},
  };
}

}  // namespace glproof::probes
