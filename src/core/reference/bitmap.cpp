#include "core/reference/bitmap.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "core/reference/wrap.hpp"

namespace glproof::reference {

glm::u8vec3 to_bytes(const glm::dvec3& color) { return {glm::clamp(color, 0.0, 1.0) * 255.0 + 0.5}; }

glm::dvec3 sample(const Bitmap& bitmap, glm::dvec2 uv, Filter filter, Wrap wrap) {
  const bool is_linear = within_a_level(filter) == Filter::linear;
  const glm::dvec2 place = uv * glm::dvec2(bitmap.size.width, bitmap.size.height) - (is_linear ? 0.5 : 0.0);
  const glm::dvec2 first = glm::floor(place), weight = place - first;
  const int left = texel_index(first.x, bitmap.size.width, wrap), low = texel_index(first.y, bitmap.size.height, wrap);
  if (!is_linear) return glm::dvec3(bitmap.at(left, low)) / 255.0;
  const int right = texel_index(first.x + 1, bitmap.size.width, wrap);
  const auto along = [&](int y) {
    return glm::mix(glm::dvec3(bitmap.at(left, y)), glm::dvec3(bitmap.at(right, y)), weight.x);
  };
  return glm::mix(along(low), along(texel_index(first.y + 1, bitmap.size.height, wrap)), weight.y) / 255.0;
}

Bitmap resized(const Bitmap& bitmap, Size size) {
  return generate(size, [&](int x, int y) {
    return to_bytes(sample(bitmap, {(x + 0.5) / size.width, (y + 0.5) / size.height}, Filter::linear, Wrap::clamp));
  });
}

std::vector<Bitmap> with_mipmaps(Bitmap bitmap) {
  std::vector<Bitmap> levels;
  levels.push_back(std::move(bitmap));
  for (Size size = levels.back().size; size.area() > 1;) {
    size = {std::max(1, size.width / 2), std::max(1, size.height / 2)};
    levels.push_back(resized(levels.back(), size));
  }
  return levels;
}

}  // namespace glproof::reference
