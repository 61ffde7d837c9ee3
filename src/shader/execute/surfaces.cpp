#include "shader/execute/surfaces.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "core/reference/precision.hpp"
#include "shader/machine/math.hpp"

namespace glproof::shader {
namespace {

using reference::Color;

/// The nearest value that the format holds, with 0, 0, 0, 1 for the channels that it lacks.
Color held_by(const spec::Format& format, Color color, double lean) {
  if (lean != 0) color += lean * reference::step_at(format, format.bits, color);
  const reference::Range limits = reference::limits_of(format);
  const bool has_sign = format.bits[0] >= 16;
  for (int i = 0; i < 4; ++i) {
    if (!format.is_float()) color[i] = std::isnan(color[i]) ? 0 : std::clamp(color[i], limits.low[i], limits.high[i]);
    if (format.is_float() && !has_sign) color[i] = std::isnan(color[i]) ? 0 : std::clamp(color[i], 0.0, 64512.0);
    if (format.is_float_of(16)) color[i] = math::rounded_to_half(static_cast<float>(color[i]));
  }
  if (!format.is_float_of(16) && !format.is_float_of(32)) color = reference::quantize(format, color);
  for (int i = 0; i < 4; ++i) {
    if (format.bits[i] == 0) color[i] = i == 3 ? 1 : 0;
  }
  return color;
}

bool has_four_of(const spec::Format& format, int bits) { return std::ranges::count(format.bits, bits) == 4; }

Pixels in_format(const Pixels& pixels, const spec::Format& format) {
  Pixels wide = converted(pixels, channel_for(numbers_of(format)));
  const bool is_exact = has_four_of(format, 32) || (pixels.channel == Channel::byte && has_four_of(format, 8));
  for (std::size_t i = 0; !is_exact && i < wide.count(); ++i) wide.set(i, held_by(format, wide.at(i), 0));
  return wide;
}

Texture empty_texture(const spec::Format& format, Shape shape) {
  const double step =
      format.is_float() || format.is_integer() ? 0 : reference::step_at(format, format.bits, Color(1)).r;
  return {{}, shape, format.kind == spec::Kind::srgb, static_cast<float>(step)};
}

}  // namespace

glm::uvec4 stored_in(const spec::Format& format, glm::uvec4 color, float lean) {
  if (has_four_of(format, 32)) return color;
  if (format.kind == spec::Kind::unorm && has_four_of(format, 8)) {  // The screen's, which must be quick.
    for (int i = 0; i < 4; ++i) {
      const float level = math::within(real(color[i]), 0.0F, 1.0F) * 255 + 0.5F + lean;
      color[i] = bits_of(static_cast<float>(math::to_signed(level)) / 255);
    }
    return color;
  }
  if (format.kind == spec::Kind::unsigned_integer) return held_by(format, color, 0);
  if (format.kind == spec::Kind::signed_integer) return glm::ivec4(held_by(format, glm::ivec4(color), 0));
  const Color encoded = reference::encoded(format, std::bit_cast<glm::vec4>(color));
  return std::bit_cast<glm::uvec4>(glm::vec4(held_by(format, encoded, format.is_float_of(32) ? 0 : lean)));
}

Texture texture_of(const Pixels& pixels, const spec::Format& format) {
  Texture texture = empty_texture(format, Shape::flat);
  texture.levels.push_back({in_format(pixels, format)});
  return texture;
}

Texture texture_as_read(const Pixels& pixels, const spec::Format& format) {
  Texture texture = empty_texture(format, Shape::flat);
  texture.levels.push_back({converted(pixels, channel_for(numbers_of(format)))});
  return texture;
}

Texture texture_of(const Image& image, Size whole, bool with_mipmaps) {
  const spec::Format& format = spec::format(image.format);
  Texture texture = empty_texture(format, image.shape);
  for (const auto& [pixels, layers] : levels_of(image, whole, with_mipmaps))
    texture.levels.push_back({in_format(pixels, format), layers});
  return texture;
}

void make_mipmaps(Texture& texture, Halving halving) {
  texture.levels.resize(1);
  if (halving == Halving::box) {
    texture.levels = levels_of({.pixels = std::move(texture.levels[0].pixels)}, {}, true);
    return;
  }
  for (Size size = texture.levels[0].size(); size.area() > 1;) {
    size = {std::max(1, size.width / 2), std::max(1, size.height / 2)};
    texture.levels.push_back({stretched(texture.levels.back().pixels, size, texture.levels[0].pixels.channel)});
  }
}

}  // namespace glproof::shader
