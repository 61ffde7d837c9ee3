#include "shader/model/stand_ins.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace glproof::shader {
namespace {

using reference::Color;

/// From 0 to 1, by MurmurHash3's last steps.
double hashed(int x, int y, int seed) {
  std::uint32_t bits = 0x9e3779b1U * x + 0x7f4a7c15U * y + 0x632be5abU * (seed + 1);
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return ((bits ^ (bits >> 16)) & 255) / 255.0;
}

/// Smooth noise that tiles, with `cells` hills across the unit square.
double hills(glm::dvec2 place, int cells, int seed) {
  const glm::ivec2 cell(place * static_cast<double>(cells));
  const glm::dvec2 weight = glm::smoothstep(0.0, 1.0, place * static_cast<double>(cells) - glm::dvec2(cell));
  const auto along = [&](int y) {
    return glm::mix(hashed(cell.x % cells, y % cells, seed), hashed((cell.x + 1) % cells, y % cells, seed), weight.x);
  };
  return glm::mix(along(cell.y), along(cell.y + 1), weight.y);
}

/// Mottled colour with detail at every scale, which tiles, as a photograph of stone or bark would.
Color mottled(glm::dvec2 place, int variant) {
  const double light = 0.45 * hills(place, 8, variant) + 0.33 * hills(place, 32, variant) + 0.22 * hills(place, 128, 0);
  const glm::dvec3 tint(hills(place, 4, variant + 11), hills(place, 4, variant + 23), hills(place, 4, variant + 37));
  return {(1.7 * light - 0.3) * (0.55 + 0.6 * tint), 1};
}

/// A sun and a post in a landscape: it has edges, dark and light, and looks different under any flip.
Color landscape(glm::dvec2 place, int variant) {
  if (variant % 2 == 1) place.x = 1 - place.x;
  const double ridge = 0.25 + 0.3 * hills({place.x, 0}, 5, variant);
  glm::dvec3 color = glm::mix(glm::dvec3(0.95, 0.75, 0.55), glm::dvec3(0.1, 0.3, 0.85), place.y);
  if (glm::distance(place, {0.7, 0.72}) < 0.13) color = {1, 0.97, 0.75};
  if (place.y < ridge) color = glm::dvec3(mottled(place, variant)) * glm::dvec3(0.6, 1, 0.4);
  if (std::abs(place.x - 0.22) < 0.06 && place.y > 0.15 && place.y < 0.75)
    color = static_cast<int>(place.y * 10) % 2 == 0 ? glm::dvec3(0.85, 0.08, 0.05) : glm::dvec3(0.95);
  return {color[variant % 3], color[(variant + 1) % 3], color[(variant + 2) % 3], 1};
}

/// By the table of faces in OpenGL 4.6, section 8.13.
Color sky(int face, glm::dvec2 place) {
  const double s = 2 * place.x - 1, t = 2 * place.y - 1;
  const std::array<glm::dvec3, 6> ways{{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
  const glm::dvec3 way = glm::normalize(ways.at(face));
  const double patches = hills(glm::dvec2(way.x, way.z) * 0.49 + 0.5, 12, 0);
  if (way.y < 0.15 * patches - 0.1) return {glm::dvec3(0.4, 0.33, 0.22) * (0.3 + patches), 1};
  const double sun = glm::smoothstep(0.96, 0.99, glm::dot(way, {0.48, 0.6, 0.64}));
  return {glm::mix(glm::dvec3(0.8, 0.85, 0.9), glm::dvec3(0.15, 0.35, 0.8), way.y) + 0.2 * patches * patches + sun, 1};
}

/// Shaders build noise in three dimensions on green being red, and alpha blue, 37 across and 17 down in the file.
Color noise(const Image& image, int x, int row) {
  const int side = image.side;
  const int y = image.shape == Shape::flat && !image.is_upside_down ? side - 1 - row : row;
  if (image.stand_in == StandIn::grey_noise) return {glm::dvec3(hashed(x, y, 0)), 1};
  if (image.shape != Shape::flat) return {hashed(x, y, 0), hashed(x, y, 1), hashed(x, y, 2), hashed(x, y, 3)};
  const int left = (x + 37 * (side - 1)) % side, above = (y + 17 * (side - 1)) % side;
  return {hashed(x, y, 0), hashed(left, above, 0), hashed(x, y, 1), hashed(left, above, 1)};
}

/// Bayer's matrix.
double dither(int x, int y) {
  int rank = 0;
  for (int bit = 0; bit < 3; ++bit) rank = 4 * rank + 2 * ((x ^ y) >> bit & 1) + (y >> bit & 1);
  return rank / 64.0;
}

Color stand_in_at(const Image& image, Size size, int x, int row) {
  const glm::dvec2 place((x + 0.5) / size.width, (row % size.height + 0.5) / size.height);
  const auto grey = [](double value) { return Color(value, value, value, 1); };
  const auto wave = [&] { return grey(0.15 + 0.5 * hills({place.x, 0}, 16, 1) + 0.2 * hills({place.x, 0}, 64, 2)); };
  switch (image.stand_in) {
    case StandIn::picture:
      return mottled(place, image.variant);
    case StandIn::filmed:
      return landscape({place.x, image.is_upside_down ? 1 - place.y : place.y}, image.variant);
    case StandIn::noise:
    case StandIn::grey_noise:
      return noise(image, x, row);
    case StandIn::dither:
      return grey(dither(x, row));
    case StandIn::sky:
      return sky(row / size.height, place);
    case StandIn::sound:
    case StandIn::spectrum:
      if (row == 1 && image.stand_in == StandIn::sound) return wave();
      return grey((0.9 - 0.7 * place.x) * (0.6 + 0.4 * hills({place.x, 0}, 48, 3)));
    case StandIn::cleared:
      return Color(0);
    case StandIn::wave:
      return wave();
    default:
      return grey(0);
  }
}

}  // namespace

Size stand_in_size(const Image& image, Size whole) {
  switch (image.stand_in) {
    case StandIn::picture:
      return {512, 512};
    case StandIn::filmed:
      return whole;
    case StandIn::sky:
      return {128, 128};
    case StandIn::sound:
    case StandIn::wave:
    case StandIn::spectrum:
      return {512, 2};
    case StandIn::keyboard:
      return {256, 3};
    case StandIn::nothing:
    case StandIn::cleared:
      return {1, 1};
    default:
      return {image.side, image.side};
  }
}

Pixels stand_in_pixels(const Image& image, Size whole) {
  const Size size = stand_in_size(image, whole);
  const int layers = image.shape == Shape::cube ? 6 : image.shape == Shape::volume ? size.width : 1;
  return make_pixels({size.width, size.height * layers}, Channel::byte,
                     [&](int x, int row) { return stand_in_at(image, size, x, row); });
}

std::string_view describe(StandIn stand_in) {
  switch (stand_in) {
    case StandIn::noise:
    case StandIn::grey_noise:
      return "generated noise";
    case StandIn::dither:
      return "a generated dither pattern";
    case StandIn::sky:
      return "a generated sky";
    case StandIn::sound:
    case StandIn::wave:
    case StandIn::spectrum:
      return "a generated, steady sound";
    case StandIn::keyboard:
      return "a keyboard with no key down";
    default:
      return "a generated picture";
  }
}

}  // namespace glproof::shader
