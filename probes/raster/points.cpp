#include <fmt/format.h>

#include <algorithm>

#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

constexpr Color point_color{0.25, 0.25, 0.25, 0.25};

/// Draws points at positions in pixels on a new canvas, adding up their colours, and reads it.
Image draw_points(Gpu& gpu, Size size, const std::vector<glm::vec2>& centers, int point_size) {
  const gl::Driver& driver = gpu.driver;
  std::vector<glm::vec3> positions;
  positions.reserve(centers.size());
  for (const glm::vec2 center : centers)
    positions.emplace_back(2.0F * center / glm::vec2(size.width, size.height) - 1.0F, 0);
  const gl::Mesh points(driver, GL_POINTS, positions);
  const gl::Canvas canvas(driver, size);
  canvas.begin();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  gpu.painter.paint_plainly(points, point_color, point_size);
  return gl::read_pixels(size);
}

Observation point_size(Gpu& gpu) {
  const gl::Driver& driver = gpu.driver;
  const double widest_canvas =
      driver.has(rules::rgba8_renderbuffer) ? gl::largest_target(driver) : gl::surface_size.width;
  const int largest = static_cast<int>(std::min(gl::largest_point(driver), widest_canvas));
  for (const int size : {1, std::min(63, largest), std::min(64, largest), largest}) {
    // One row through the middle, with a margin on each side where there is room. Its edges fall between pixels.
    const int margin = std::min(4, (static_cast<int>(widest_canvas) - size) / 2), width = size + 2 * margin;
    const Image row = draw_points(gpu, {width, 1}, {{static_cast<float>(width) / 2, 0.5F}}, size);
    const auto covered = std::ranges::count_if(row.texels, [](const Color& pixel) { return pixel.r > 0; });
    if (covered != size)
      throw gl::Wrong("", fmt::format("a point {} pixels wide", size), fmt::format("{} pixels", covered));
  }
  return {largest};
}

Observation point_centers(Gpu& gpu) {
  constexpr Size grid{37, 23};
  const auto centers = reference::generate(grid, [](int x, int y) { return glm::vec2(x, y) + 0.5F; });
  expect_color(draw_points(gpu, grid, centers.texels, 1), point_color);
  return {};
}

}  // namespace

Checks point_checks() {
  return {
      {.id = {"raster", "point-size"},
       .wording = {"Draws points of size 1, 63, 64 and the advertised maximum, and measures their width. The value is "
                   "the largest.",
                   "Draw large points as quads.", "Particles and markers have the wrong size, or vanish."},
       .promised = rules::always,
       .run = point_size},
      {.id = {"raster", "point-centers"},
       .wording = {"Draws one point at the centre of each pixel of a grid. Each must be hit once.",
                   "Upload the grid as a texture. Points belong at x + 0.5, never at whole coordinates.",
                   "Data scattered with points lands on the wrong pixel, or is lost."},
       .promised = rules::always,
       .run = point_centers},
  };
}

}  // namespace glproof::probes
