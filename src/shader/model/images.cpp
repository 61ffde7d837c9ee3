#include "shader/model/images.hpp"

#include <algorithm>

#include "shader/model/stand_ins.hpp"

namespace glproof::shader {
namespace {

Level halved(const Level& level, Shape shape) {
  const Size from = level.size(), to{std::max(1, from.width / 2), std::max(1, from.height / 2)};
  const bool is_deep = shape == Shape::volume && level.layers > 1;
  const int layers = is_deep ? level.layers / 2 : level.layers;
  const auto mean_at = [&](int x, int row) {
    const int layer = row / to.height, y = row % to.height, corners = is_deep ? 8 : 4;
    reference::Color sum(0);
    for (int corner = 0; corner < corners; ++corner) {
      const int first_row = (is_deep ? 2 * layer + corner / 4 : layer) * from.height;
      sum += level.pixels.at(std::min(2 * x + corner % 2, from.width - 1),
                             first_row + std::min(2 * y + corner / 2 % 2, from.height - 1));
    }
    return sum / static_cast<double>(corners);
  };
  return {make_pixels({to.width, to.height * layers}, level.pixels.channel, mean_at), layers};
}

}  // namespace

Size size_of(const Image& image, Size whole) {
  if (image.stand_in != StandIn::none) return stand_in_size(image, whole);
  const int width = image.pixels.size.width;
  return image.shape == Shape::flat ? image.pixels.size : Size{width, width};
}

std::vector<Level> levels_of(const Image& image, Size whole, bool with_mipmaps) {
  std::vector<Level> levels(1);
  levels[0].pixels = image.stand_in == StandIn::none ? image.pixels : stand_in_pixels(image, whole);
  levels[0].layers = levels[0].pixels.size.height / size_of(image, whole).height;
  const auto is_last = [&](const Level& level) {
    return level.size().area() == 1 && (image.shape != Shape::volume || level.layers == 1);
  };
  while (with_mipmaps && !is_last(levels.back())) levels.push_back(halved(levels.back(), image.shape));
  return levels;
}

}  // namespace glproof::shader
