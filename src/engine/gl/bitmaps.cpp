#include "engine/gl/bitmaps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/ext/vector_uint4_sized.hpp>

#include "engine/gl/errors.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::gl {

Texture make_texture(const Driver& driver, std::span<const reference::Bitmap> levels) {
  const Size whole = levels.front().size;
  if (const double limit = driver.limit("GL_MAX_TEXTURE_SIZE"); std::max(whole.width, whole.height) > limit) {
    throw Unavailable(
        fmt::format("an image of {} is too large for this device's limit of {} a side", size_text(whole), limit));
  }
  Texture texture = empty_texture();
  const auto internal = static_cast<GLint>(spec::route(spec::format("rgb8"), driver.capabilities()).internal);
  for (GLint level = 0; level < std::ssize(levels); ++level) {
    const auto& [size, texels] = levels[level];
    glTexImage2D(texture.target(), level, internal, size.width, size.height, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 texels.data());
  }
  throw_on_error("glTexImage2D");
  return texture;
}

Texture make_texture(const Driver& driver, const reference::Bitmap& bitmap, Filter filter, Wrap wrap) {
  Texture texture = make_texture(driver, std::span(&bitmap, 1));
  set_sampling(texture, filter, wrap);
  return texture;
}

void set_sampling(const Texture& texture, Filter filter, Wrap wrap) {
  constexpr std::array filters{GL_NEAREST,
                               GL_LINEAR,
                               GL_NEAREST_MIPMAP_NEAREST,
                               GL_LINEAR_MIPMAP_NEAREST,
                               GL_NEAREST_MIPMAP_LINEAR,
                               GL_LINEAR_MIPMAP_LINEAR};
  constexpr std::array wraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
  set_filters(texture, filters.at(static_cast<int>(filter)), filters.at(static_cast<int>(within_a_level(filter))));
  set_wrap(texture, wraps.at(static_cast<int>(wrap)));
}

reference::Bitmap read_bitmap(Size size) {
  throw_on_error("drawing");
  reference::Bitmap bitmap;
  bitmap.size = size;
  bitmap.texels.reserve(size.area());
  // ES need not read RGB, and a band keeps the RGBA copy small.
  const int band = std::max(1, (1 << 20) / size.width);
  std::vector<glm::u8vec4> rgba;
  for (int y = 0; y < size.height; y += band) {
    const int rows = std::min(band, size.height - y);
    rgba.resize(rows * size.width);
    glReadPixels(0, y, size.width, rows, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    bitmap.texels.insert(bitmap.texels.end(), rgba.begin(), rgba.end());
  }
  throw_on_error("glReadPixels");
  return bitmap;
}

}  // namespace glproof::gl
