#include "probes/cells/shapes.hpp"

#include <glad/gl.h>

#include <algorithm>

#include "core/reference/torus.hpp"

namespace glproof::probes::cells {

using reference::Color;

Color color_of(int key) {
  const std::uint64_t bits = reference::noise(key);
  return Color(bits & 255, bits >> 8 & 255, bits >> 16 & 255, bits >> 24 & 255) / 255.0;
}

Colors colors_of(int first_key, int count) {
  return reference::generate({count, 1}, [&](int x, int) { return color_of(first_key + x); }).texels;
}

glm::vec4 place(glm::vec2 pixels, float z) { return {pixels * (2.0F / side) - 1.0F, z, 1}; }

glm::ivec2 corner_of(int cell) { return {cell % side, cell / side}; }

Vertices triangle(int cell, const Color& color, float z) {
  const glm::vec2 corner = corner_of(cell);
  return {{place(corner, z), color},
          {place(corner + glm::vec2(1, 0), z), color},
          {place(corner + glm::vec2(0.5, 1), z), color}};
}

Vertices triangles(const Colors& colors, int first_cell, float z) {
  Vertices all;
  for (const Color& color : colors) {
    const Vertices one = triangle(first_cell++, color, z);
    all.insert(all.end(), one.begin(), one.end());
  }
  return all;
}

Vertices sheet(const Color& color, float z) {
  const auto at = [&](float x, float y) { return Vertex{{x, y, z, 1}, color}; };
  return {at(-1, -1), at(1, -1), at(-1, 1), at(-1, 1), at(1, -1), at(1, 1)};
}

Vertices aimed_triangle(const Color& color) {
  return {{{-1, -1, 0, 1}, color}, {{1, -1, 0, 1}, color}, {{0, 1, 0, 1}, color}};
}

void aim_at(int cell) { glViewport(corner_of(cell).x, corner_of(cell).y, 1, 1); }

Vertices reversed(Vertices vertices) {
  std::reverse(vertices.begin(), vertices.end());
  return vertices;
}

}  // namespace glproof::probes::cells
