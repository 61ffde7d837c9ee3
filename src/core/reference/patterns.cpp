#include "core/reference/patterns.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/reference/torus.hpp"

namespace glproof::reference {
namespace {

/// From about -0.7 to 0.7, with a gradient at each whole `place`.
double perlin(const Grid<glm::dvec2>& gradients, glm::dvec2 place) {
  const glm::ivec2 cell(place);
  const glm::dvec2 t = place - glm::dvec2(cell), fade = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
  const auto from = [&](int right, int up) {
    const int side = gradients.size.width;
    return glm::dot(gradients.at((cell.x + right) % side, (cell.y + up) % side), t - glm::dvec2(right, up));
  };
  return glm::mix(glm::mix(from(0, 0), from(1, 0), fade.x), glm::mix(from(0, 1), from(1, 1), fade.x), fade.y);
}

/// One at a whole `place`, and zero from `width` away.
double near_whole(double place, double width) {
  return 1 - glm::smoothstep(width / 2, width, std::abs(glm::fract(place + 0.5) - 0.5));
}

}  // namespace

// Neighbouring seeds must not start alike, and a state of zero would stay zero.
Xorshift::Xorshift(std::uint32_t seed) : state_(static_cast<std::uint32_t>(noise(seed)) | 1U) {}

double Xorshift::operator()() {
  state_ ^= state_ << 13;
  state_ ^= state_ >> 17;
  state_ ^= state_ << 5;
  return (state_ >> 8) * 0x1p-24;
}

Bitmap perlin_noise(int side, std::uint32_t seed) {
  Xorshift random(seed);
  const auto any_direction = [&](int, int) {
    const double angle = 2 * std::numbers::pi * random();
    return glm::dvec2(std::cos(angle), std::sin(angle));
  };
  Grid<glm::dvec3> sum({side, side}, glm::dvec3(0.5));
  for (int channel = 0; channel < 3; ++channel) {
    for (const int cells : {4, 8, 16, 32}) {
      const Grid<glm::dvec2> gradients = generate({cells, cells}, any_direction);
      for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
          sum.at(x, y)[channel] += perlin(gradients, glm::dvec2(x, y) * (1.0 * cells / side)) * 2.5 / cells;
      }
    }
  }
  return generate(sum.size, [&](int x, int y) { return to_bytes(sum.at(x, y)); });
}

Bitmap test_card() {
  constexpr Size size{1024, 512};
  return generate(size, [](int x, int y) {
    const glm::dvec2 place = (glm::dvec2(x, y) + 0.5) / 64.0;
    const glm::dvec3 hue = glm::abs(glm::fract(place.x / 19 + glm::dvec3(0, 2, 1) / 3.0) * 6.0 - 3.0) - 1.0;
    glm::dvec3 color =
        (0.2 + 0.8 * glm::clamp(hue, 0.0, 1.0)) * (0.35 + place.y / 13) * ((x / 64 + y / 64) % 2 == 0 ? 1 : 0.8);
    // The edges have no line, or clamping would show nothing but that.
    const glm::dvec2 inner = glm::clamp(place, glm::dvec2(0.5), glm::dvec2(15.5, 7.5));
    color = glm::mix(color, glm::dvec3(0.95), std::max(near_whole(inner.x, 0.035), near_whole(inner.y, 0.035)));
    const double radius = glm::distance(place, {8, 4});
    if (radius < 2.75) color = glm::mix(color, glm::dvec3(0.05), near_whole(2 * radius, 0.1));
    if (radius < 0.45) color = (x / 2 + y / 2) % 2 == 0 ? glm::dvec3(1, 0.9, 0.3) : glm::dvec3(0.1, 0.2, 0.6);
    return to_bytes(color);
  });
}

}  // namespace glproof::reference
