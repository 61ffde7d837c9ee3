#include "bench/pipeline/bounds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>
#include <memory>

#include "engine/check/expect.hpp"

namespace glproof::pipeline {
namespace {

reference::Range range_at(const shader::Bounds& bounds, std::size_t index) {
  return {bounds.low.at(index), bounds.high.at(index)};
}

/// Zero if it is within the range.
double distance_of(const reference::Color& seen, const reference::Range& right) {
  double largest = 0;
  for (int i = 0; i < 4; ++i) {
    if (std::isinf(right.high[i]) || (seen[i] >= right.low[i] && seen[i] <= right.high[i])) continue;
    const double distance = std::abs(seen[i] - (right.low[i] + right.high[i]) / 2);
    largest = std::max(largest, std::isnan(distance) ? std::numeric_limits<double>::infinity() : distance);
  }
  return largest;
}

/// In the difference, right pixels are dim grey, wrong ones run from red to yellow, and those not judged are blue.
gl::Pictures pictures_around(const shader::Pixels& seen, const shader::Bounds& bounds, glm::ivec2 pixel) {
  const glm::ivec2 whole(seen.size.width, seen.size.height);
  const glm::ivec2 part = glm::min(whole, {engine::evidence_size.width, engine::evidence_size.height});
  const glm::ivec2 first = glm::clamp(pixel - part / 2, glm::ivec2(0), whole - part);
  const reference::Bitmap not_judged({part.x, part.y}, {0, 0, 96});
  gl::Pictures pictures{not_judged, not_judged, not_judged};
  for (int y = 0; y < part.y; ++y) {
    for (int x = 0; x < part.x; ++x) {
      const std::uint32_t place = (first.y + y) * whole.x + first.x + x;
      pictures.observed.at(x, y) = reference::to_bytes(seen.shown_at(place));
      const auto found = std::ranges::lower_bound(bounds.places, place);
      if (found == bounds.places.end() || *found != place) continue;
      const reference::Range right = range_at(bounds, found - bounds.places.begin());
      const glm::dvec3 middle = glm::dvec3(right.low + right.high) / (seen.is_integer() ? 2 * 255.0 : 2.0);
      const double distance = distance_of(seen.at(place), right);
      pictures.expected.at(x, y) = reference::to_bytes(middle);
      pictures.difference.at(x, y) =
          reference::to_bytes(distance > 0 ? glm::dvec3(1, distance, 0) : glm::dvec3(std::min(middle.g, 1.0) / 3));
    }
  }
  return pictures;
}

}  // namespace

Misses misses_of(const shader::Pixels& seen, const shader::Bounds& bounds) {
  Misses misses;
  for (std::size_t i = 0; i < bounds.places.size(); ++i) {
    const double distance = distance_of(seen.at(bounds.places[i]), range_at(bounds, i));
    if (distance > misses.largest) misses = {misses.count, i, distance};
    if (distance > 0) ++misses.count;
  }
  return misses;
}

gl::Wrong evidence_of(const shader::Pixels& seen, const shader::Bounds& bounds, std::string_view what) {
  const Misses misses = misses_of(seen, bounds);
  const auto place = static_cast<int>(bounds.places[misses.worst]);
  const glm::ivec2 pixel(place % seen.size.width, place / seen.size.width);
  return {
      fmt::format("{}: {} of the {} pixels that are defined and stable differ from the CPU's, by up to {:.3g}, so the "
                  "driver is at fault and not the shader; pixel {},{}",
                  what, misses.count, bounds.places.size(), misses.largest, pixel.x, pixel.y),
      engine::range_text(range_at(bounds, misses.worst)), engine::color_text(seen.at(place)),
      std::make_shared<gl::Pictures>(pictures_around(seen, bounds, pixel))};
}

}  // namespace glproof::pipeline
