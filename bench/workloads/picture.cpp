#include "bench/workloads/picture.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "core/reference/torus.hpp"
#include "engine/check/expect.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::workloads {
namespace {

using reference::Color;

/// Calls `body` with the size of a pixel, as a constant if it is a common one, so that copies are inlined.
template <class Body>
void with_pixel_size(std::size_t bytes, Body body) {
  if (bytes == 4) return body(std::integral_constant<std::size_t, 4>());
  if (bytes == 16) return body(std::integral_constant<std::size_t, 16>());
  body(bytes);
}

/// A channel that the format lacks may read as anything.
reference::Range in_channels_of(const spec::Format& format, reference::Range range) {
  for (int channel = 0; channel < 4; ++channel) {
    if (format.bits[channel] != 0) continue;
    range.high[channel] = std::numeric_limits<double>::infinity();
    range.low[channel] = -range.high[channel];
  }
  return range;
}

/// Decodes pixels for the comparison, but for those whose bytes it has already found right for their palette entry.
class RowDecoder {
 public:
  RowDecoder(const Picture& picture, const spec::Format& format, spec::Transfer transfer)
      : picture_(picture),
        format_(format),
        transfer_(transfer),
        pixel_bytes_(reference::bytes_per_pixel(transfer)),
        accepted_(picture.palette.size() * pixel_bytes_),
        has_accepted_(picture.palette.size()),
        indices_(picture.size.width) {}

  void expect_row(int y, const std::uint8_t* pixels) {
    picture_.fill_row(y, indices_);
    std::vector<int> columns;
    reference::Bytes unseen;
    with_pixel_size(pixel_bytes_, [&](auto bytes) {
      for (int x = 0; x < picture_.size.width; ++x) {
        const std::uint8_t* pixel = pixels + x * bytes;
        std::uint8_t* accepted = &accepted_[indices_[x] * bytes];
        if (has_accepted_[indices_[x]] != 0 && std::memcmp(pixel, accepted, bytes) == 0) continue;
        std::memcpy(accepted, pixel, bytes);  // If it is wrong, nothing more will be judged.
        has_accepted_[indices_[x]] = 1;
        columns.push_back(x);
        unseen.insert(unseen.end(), pixel, pixel + bytes);
      }
    });
    if (columns.empty()) return;
    const std::vector<Color> colors = reference::unpack(unseen, transfer_);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      engine::expect_pixel(colors[i], in_channels_of(format_, picture_.palette[indices_[columns[i]]]), {columns[i], y});
    }
  }

 private:
  const Picture& picture_;
  const spec::Format& format_;
  spec::Transfer transfer_;
  std::size_t pixel_bytes_;
  reference::Bytes accepted_, has_accepted_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace

int rows_per_band(int width) { return std::max(1, (1 << 17) / width); }

Picture random_picture(const spec::Format& format, Size size, std::int64_t offset, const Color& tolerance) {
  constexpr int colors = 256;
  Picture picture{size};
  for (int index = 0; index < colors; ++index) {
    Color color;
    for (int channel = 0; channel < 4; ++channel) {
      color[channel] = static_cast<double>(reference::noise(index, channel, 0) >> 40) / (1 << 24);
    }
    picture.palette.push_back(reference::around(reference::quantize(format, color), tolerance));
  }
  picture.fill_row = [size, offset](int y, std::span<std::uint32_t> indices) {
    std::int64_t texel = (std::int64_t{y} * size.width + offset) % size.area();
    std::uint64_t eight_indices = reference::noise(texel / 8);
    for (std::uint32_t& index : indices) {
      if (texel % 8 == 0) eight_indices = reference::noise(texel / 8);
      index = eight_indices >> texel % 8 * 8 & (colors - 1);
      if (++texel == size.area()) texel = 0;
    }
  };
  return picture;
}

void for_each_band(const Picture& picture, spec::Transfer transfer,
                   const std::function<void(int y, int rows, const reference::Bytes& pixels)>& use) {
  std::vector<Color> colors(picture.palette.size());
  std::ranges::transform(picture.palette, colors.begin(), [](auto& range) { return (range.low + range.high) / 2.0; });
  const reference::Bytes palette = reference::pack(colors, transfer);
  const auto [width, height] = picture.size;
  std::vector<std::uint32_t> indices(width);
  reference::Bytes pixels;
  with_pixel_size(reference::bytes_per_pixel(transfer), [&, width = width, height = height](auto bytes) {
    for (int top = 0; top < height; top += rows_per_band(width)) {
      const int rows = std::min(rows_per_band(width), height - top);
      pixels.resize(rows * width * bytes);
      std::uint8_t* pixel = pixels.data();
      for (int y = top; y < top + rows; ++y) {
        picture.fill_row(y, indices);
        for (const std::uint32_t index : indices) {
          std::memcpy(pixel, &palette[index * bytes], bytes);
          pixel += bytes;
        }
      }
      use(top, rows, pixels);
    }
  });
}

void expect_pixels(const Picture& picture, const spec::Format& format, spec::Transfer transfer,
                   const std::function<std::span<const std::uint8_t>(int y, int rows)>& band_at) {
  RowDecoder decoder(picture, format, transfer);
  const auto [width, height] = picture.size;
  const std::size_t row_bytes = width * reference::bytes_per_pixel(transfer);
  for (int top = 0; top < height; top += rows_per_band(width)) {
    const int rows = std::min(rows_per_band(width), height - top);
    const auto band = band_at(top, rows);
    for (int row = 0; row < rows; ++row) decoder.expect_row(top + row, &band[row * row_bytes]);
  }
}

spec::Transfer cheapest_read(const spec::Format& format, const spec::Capabilities& capabilities) {
  if (format.kind == spec::Kind::unorm && std::ranges::max(format.bits) <= 8) return {GL_RGBA, GL_UNSIGNED_BYTE};
  if (format.is_float() && is_es(capabilities.api)) {
    // Some ES 2.0 drivers read half floats in no other way. That is for format/*/readback to report.
    GLint layout = 0, type = 0;
    glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_FORMAT, &layout);
    glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_TYPE, &type);
    const bool has_every_channel = layout == GL_RGBA || (layout == GL_RG && format.layout == spec::Layout::rg) ||
                                   (layout == GL_RED && format.layout == spec::Layout::r);
    if (has_every_channel && (type == GL_HALF_FLOAT || type == GL_HALF_FLOAT_OES))
      return {static_cast<GLenum>(layout), static_cast<GLenum>(type)};
  }
  return spec::read_transfer(format, capabilities);
}

void expect_framebuffer(const Picture& picture, const spec::Format& format, const spec::Capabilities& capabilities) {
  const spec::Transfer transfer = cheapest_read(format, capabilities);
  reference::Bytes pixels;
  expect_pixels(picture, format, transfer, [&](int y, int rows) {
    pixels.resize(rows * picture.size.width * reference::bytes_per_pixel(transfer));
    glReadPixels(0, y, picture.size.width, rows, transfer.format, transfer.type, pixels.data());
    gl::throw_on_error("glReadPixels");
    return std::span(pixels);
  });
}

}  // namespace glproof::workloads
