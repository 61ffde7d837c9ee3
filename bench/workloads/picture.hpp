#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/reference/precision.hpp"
#include "core/reference/transfer.hpp"

namespace glproof::workloads {

/// What a texture should hold, as indices into a palette. Only the palette goes through the pixel codecs, and only a
/// band of rows is ever in memory, which keeps checking quick and small at any size.
struct Picture {
  Size size;
  std::vector<reference::Range> palette;  ///< The right values. The middle of each range is the one to upload.
  std::function<void(int y, std::span<std::uint32_t> indices)> fill_row;
};

/// Colours that a format holds exactly and that no framebuffer compression can shrink, `offset` texels on in an
/// endless sequence that runs along the rows. Each may be off by `tolerance`.
Picture random_picture(const spec::Format& format, Size size, std::int64_t offset, const reference::Color& tolerance);

/// Calls `use` with the pixels of each band of rows.
void for_each_band(const Picture& picture, spec::Transfer transfer,
                   const std::function<void(int y, int rows, const reference::Bytes& pixels)>& use);

/// Throws gl::Wrong at the first wrong pixel. Channels that `format` lacks are ignored.
void expect_pixels(const Picture& picture, const spec::Format& format, spec::Transfer transfer,
                   const std::function<std::span<const std::uint8_t>(int y, int rows)>& band_at);

/// The same for the bound FBO.
void expect_framebuffer(const Picture& picture, const spec::Format& format, const spec::Capabilities& capabilities);

/// A way to read the bound FBO that loses none of the format's bits.
spec::Transfer cheapest_read(const spec::Format& format, const spec::Capabilities& capabilities);

/// Rows to move at a time, so that a band stays in the CPU's cache.
int rows_per_band(int width);

}  // namespace glproof::workloads
