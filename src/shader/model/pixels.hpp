#pragma once

#include <cstddef>

#include "core/reference/bitmap.hpp"
#include "core/reference/transfer.hpp"

namespace glproof::shader {

/// What a channel is stored as. A byte stands for 0 to 1.
enum class Channel { byte, float32, uint32, int32 };

/// Red, green, blue and alpha, from an image file or a buffer, in rows from the bottom up.
struct Pixels {
  Size size;
  Channel channel = Channel::byte;
  reference::Bytes data;

  Pixels() = default;
  Pixels(Size extent, Channel stored_as);  ///< All zero.

  [[nodiscard]] std::size_t count() const { return size.area(); }
  [[nodiscard]] std::size_t bytes_each() const { return channel == Channel::byte ? 4 : 16; }
  [[nodiscard]] bool is_integer() const { return channel == Channel::uint32 || channel == Channel::int32; }

  /// How GL takes and gives `data`.
  [[nodiscard]] spec::Transfer transfer() const;

  [[nodiscard]] reference::Color at(std::size_t index) const;
  [[nodiscard]] reference::Color at(int x, int y) const { return at(static_cast<std::size_t>(y) * size.width + x); }

  /// Stores the nearest value that the channel holds. Bytes and integers take NaN as 0.
  void set(std::size_t index, const reference::Color& color);

  /// As on a screen, from 0 to 1: NaN is 0, and integers run to 255.
  [[nodiscard]] reference::Color shown_at(std::size_t index) const;
};

/// The pixels whose value at x, y is `color_at(x, y)`.
template <class Function>
Pixels make_pixels(Size size, Channel channel, Function color_at) {
  Pixels pixels(size, channel);
  std::size_t index = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) pixels.set(index++, color_at(x, y));
  }
  return pixels;
}

/// A byte becomes an integer from 0 to 255. Every other value stays as near as it can.
Pixels converted(const Pixels& pixels, Channel channel);

/// By a linear filter with clamped edges; integers by the nearest.
Pixels stretched(const Pixels& pixels, Size size, Channel channel);

Pixels upside_down(const Pixels& pixels);

/// What a screen shows, with and without alpha.
Pixels shown_bytes(const Pixels& pixels);
reference::Bitmap opaque_picture(const Pixels& pixels);

}  // namespace glproof::shader
