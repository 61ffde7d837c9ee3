#pragma once

#include <glad/gl.h>

#include <algorithm>
#include <glm/vec2.hpp>

#include "core/base/size.hpp"

namespace glproof::scenes {

/// A part of the picture, in whole pixels.
struct Panel {
  glm::ivec2 origin, extent;

  static Panel all_of(Size size) { return {{0, 0}, {size.width, size.height}}; }

  /// One of `counts` equal parts, counted from the bottom left.
  [[nodiscard]] Panel cell(glm::ivec2 place, glm::ivec2 counts) const {
    const glm::ivec2 first = extent * place / counts;
    return {origin + first, extent * (place + 1) / counts - first};
  }

  [[nodiscard]] Panel inset(int border) const {
    return {origin + border, {std::max(1, extent.x - 2 * border), std::max(1, extent.y - 2 * border)}};
  }

  /// The largest centred part of this shape.
  [[nodiscard]] Panel fitting(Size shape) const {
    const double scale = std::min(1.0 * extent.x / shape.width, 1.0 * extent.y / shape.height);
    const glm::ivec2 part(std::max(1.0, scale * shape.width), std::max(1.0, scale * shape.height));
    return {origin + (extent - part) / 2, part};
  }

  /// From 0 to 1 inside it.
  [[nodiscard]] glm::dvec2 uv_of(glm::dvec2 pixel) const { return (pixel - glm::dvec2(origin)) / glm::dvec2(extent); }

  [[nodiscard]] bool contains(glm::dvec2 pixel) const {
    return pixel.x >= origin.x && pixel.y >= origin.y && pixel.x < origin.x + extent.x && pixel.y < origin.y + extent.y;
  }

  void set_viewport() const { glViewport(origin.x, origin.y, extent.x, extent.y); }
};

}  // namespace glproof::scenes
