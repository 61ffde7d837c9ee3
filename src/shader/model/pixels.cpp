#include "shader/model/pixels.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <glm/common.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

namespace glproof::shader {
namespace {

using reference::Color;

template <class Texel>
Color load_texel(const reference::Bytes& data, std::size_t index) {
  Texel texel;
  std::memcpy(&texel, &data[index * sizeof texel], sizeof texel);
  return Color(texel);
}

template <class Texel>
void store_texel(reference::Bytes& data, std::size_t index, const Texel& texel) {
  std::memcpy(&data[index * sizeof texel], &texel, sizeof texel);
}

Color within(Color color, double low, double high) {
  for (int i = 0; i < 4; ++i) color[i] = color[i] == color[i] ? std::clamp(color[i], low, high) : 0;
  return color;
}

/// What a value of `from` is multiplied by on its way to `to`.
double scale_between(const Pixels& from, Channel to) {
  return from.channel == Channel::byte && (to == Channel::uint32 || to == Channel::int32) ? 255 : 1;
}

}  // namespace

Pixels::Pixels(Size extent, Channel stored_as) : size(extent), channel(stored_as), data(count() * bytes_each()) {}

spec::Transfer Pixels::transfer() const {
  if (channel == Channel::byte) return {GL_RGBA, GL_UNSIGNED_BYTE};
  if (channel == Channel::float32) return {GL_RGBA, GL_FLOAT};
  return {GL_RGBA_INTEGER, static_cast<GLenum>(channel == Channel::uint32 ? GL_UNSIGNED_INT : GL_INT)};
}

Color Pixels::at(std::size_t index) const {
  if (channel == Channel::byte) return load_texel<glm::u8vec4>(data, index) / 255.0;
  if (channel == Channel::float32) return load_texel<glm::vec4>(data, index);
  return channel == Channel::uint32 ? load_texel<glm::uvec4>(data, index) : load_texel<glm::ivec4>(data, index);
}

void Pixels::set(std::size_t index, const Color& color) {
  switch (channel) {
    case Channel::byte:
      return store_texel(data, index, glm::u8vec4(within(color, 0, 1) * 255.0 + 0.5));
    case Channel::float32:
      return store_texel(data, index, glm::vec4(color));
    case Channel::uint32:
      return store_texel(data, index, glm::uvec4(glm::round(within(color, 0, UINT32_MAX))));
    case Channel::int32:
      return store_texel(data, index, glm::ivec4(glm::round(within(color, INT32_MIN, INT32_MAX))));
  }
}

Color Pixels::shown_at(std::size_t index) const { return within(at(index) / (is_integer() ? 255.0 : 1.0), 0, 1); }

Pixels converted(const Pixels& pixels, Channel channel) {
  if (channel == pixels.channel) return pixels;
  const double scale = scale_between(pixels, channel);
  return make_pixels(pixels.size, channel, [&](int x, int y) { return pixels.at(x, y) * scale; });
}

Pixels stretched(const Pixels& pixels, Size size, Channel channel) {
  if (size == pixels.size) return converted(pixels, channel);
  const glm::dvec2 whole(pixels.size.width, pixels.size.height), step = whole / glm::dvec2(size.width, size.height);
  const auto texel = [&](glm::dvec2 place) {
    const glm::ivec2 inside(glm::clamp(place, glm::dvec2(0), whole - 1.0));
    return pixels.at(inside.x, inside.y) * scale_between(pixels, channel);
  };
  const bool is_nearest = channel == Channel::uint32 || channel == Channel::int32;
  return make_pixels(size, channel, [&](int x, int y) {
    const glm::dvec2 place = glm::dvec2(x + 0.5, y + 0.5) * step;
    if (is_nearest) return texel(place);
    const glm::dvec2 first = glm::floor(place - 0.5), weight = place - 0.5 - first;
    const auto along = [&](double row) { return glm::mix(texel({first.x, row}), texel({first.x + 1, row}), weight.x); };
    return glm::mix(along(first.y), along(first.y + 1), weight.y);
  });
}

Pixels upside_down(const Pixels& pixels) {
  Pixels turned(pixels.size, pixels.channel);
  const std::size_t row = pixels.size.width * pixels.bytes_each();
  for (int y = 0; y < pixels.size.height; ++y)
    std::memcpy(&turned.data[row * y], &pixels.data[row * (pixels.size.height - 1 - y)], row);
  return turned;
}

Pixels shown_bytes(const Pixels& pixels) {
  Pixels bytes(pixels.size, Channel::byte);
  for (std::size_t i = 0; i < pixels.count(); ++i) bytes.set(i, pixels.shown_at(i));
  return bytes;
}

reference::Bitmap opaque_picture(const Pixels& pixels) {
  std::size_t index = 0;
  return reference::generate(pixels.size, [&](int, int) { return reference::to_bytes(pixels.shown_at(index++)); });
}

}  // namespace glproof::shader
