#include <algorithm>
#include <cmath>
#include <numbers>

#include "bench/scenes/panel.hpp"
#include "bench/scenes/scene.hpp"
#include "engine/gl/painter.hpp"

namespace glproof::scenes {
namespace {

using Points = std::vector<glm::dvec2>;

/// One draw call, and the convex polygons that it should cover. Both are in pixels, around 0, 0.
struct Figure {
  GLenum primitive;
  glm::dvec3 color;
  Points vertices;
  std::vector<Points> polygons;
};

bool is_inside(const Points& polygon, glm::dvec2 point) {
  bool any_left = false, any_right = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const glm::dvec2 edge = polygon[(i + 1) % polygon.size()] - polygon[i], offset = point - polygon[i];
    const double side = edge.x * offset.y - edge.y * offset.x;
    any_left = any_left || side > 0;
    any_right = any_right || side < 0;
  }
  return any_left != any_right;
}

/// Points on a circle, `turn` of it apart, every second one at the radius `inner`.
Points around(int count, double turn, double outer, double inner) {
  Points points;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * turn * i;
    points.push_back(glm::dvec2(std::sin(angle), std::cos(angle)) * (i % 2 == 0 ? outer : inner));
  }
  return points;
}

Figure triangles(GLenum primitive, glm::dvec3 color, const Points& vertices) {
  Figure figure{primitive, color, vertices};
  for (std::size_t i = 2; i < vertices.size(); ++i) {
    figure.polygons.push_back({vertices[primitive == GL_TRIANGLE_FAN ? 0 : i - 2], vertices[i - 1], vertices[i]});
  }
  return figure;
}

Figure points(glm::dvec3 color, const Points& vertices, double width) {
  Figure figure{GL_POINTS, color, vertices};
  const glm::dvec2 rising(width / 2), falling(width / 2, -width / 2);
  for (const glm::dvec2 at : vertices)
    figure.polygons.push_back({at - rising, at + falling, at + rising, at - falling});
  return figure;
}

/// GL lets a line stray by a pixel, and need not have wide ones. So these steep lines are drawn there and back across
/// a band that must then be covered. They are half a pixel apart, since a tie may fall either way.
Figure lines(GLenum primitive, glm::dvec3 color, Points path, int width) {
  Figure figure{primitive, color};
  const glm::dvec2 half(width / 2.0, 0);
  for (std::size_t i = 1; i < path.size(); i += primitive == GL_LINES ? 2 : 1) {
    figure.polygons.push_back({path[i - 1] - half, path[i - 1] + half, path[i] + half, path[i] - half});
  }
  for (int copy = 0; copy < 2 * width - 1; ++copy) {
    for (const glm::dvec2 vertex : path) figure.vertices.push_back(vertex - half + glm::dvec2((copy + 1) / 2.0, 0));
    std::ranges::reverse(path);
  }
  return figure;
}

std::vector<Figure> figures_of(double radius, double point_width) {
  const int line_width = std::max(5, static_cast<int>(radius / 16));
  Points zigzag, star = around(11, 0.1, radius, 0.45 * radius);
  for (int i = 0; i < 6; ++i) zigzag.push_back(glm::dvec2(0.4 * i - 1, i % 2 == 0 ? -0.9 : 0.9) * radius);
  star.insert(star.begin(), {0, 0});
  return {triangles(GL_TRIANGLES, {0, 1, 0}, around(3, 1.0 / 3, radius, radius)),
          points({1, 0.8, 0.2}, around(16, 1.0 / 16, radius, 0.55 * radius), point_width),
          lines(GL_LINES, {1, 0.4, 0.3}, zigzag, line_width),
          lines(GL_LINE_STRIP, {0.3, 0.7, 1}, zigzag, line_width),
          triangles(GL_TRIANGLE_STRIP, {0.7, 0.4, 1}, around(40, 1.0 / 48, radius, 0.55 * radius)),
          triangles(GL_TRIANGLE_FAN, {1, 1, 1}, star)};
}

/// Six figures in two rows, which bob up and down.
class PrimitivesScene : public Scene {
 public:
  explicit PrimitivesScene(const gl::Driver& driver) : driver_(driver), painter_(driver) {}

  void prepare(const Frame& frame) override {
    if (std::exchange(size_, frame.size) == frame.size) return;
    const glm::dvec2 half_panel = glm::dvec2(panel_of(0, frame).extent) / 2.0;
    const double radius = 0.72 * std::min(half_panel.x, half_panel.y);
    point_width_ = std::floor(std::min(std::max(5.0, radius / 6), gl::largest_point(driver_)));
    figures_ = figures_of(radius, point_width_);
    meshes_.clear();
    for (const Figure& figure : figures_) {
      std::vector<glm::vec3> positions;
      positions.reserve(figure.vertices.size());
      for (const glm::dvec2 vertex : figure.vertices) positions.emplace_back(vertex / half_panel, 0);
      meshes_.emplace_back(driver_, figure.primitive, positions);
    }
  }

  void draw(const Frame& frame) override {
    for (int i = 0; i < count; ++i) {
      panel_of(i, frame).set_viewport();
      painter_.paint_plainly(meshes_[i], {figures_[i].color, 1}, point_width_);
    }
  }

  ExpectedPicture answer(const Frame& frame) override {
    std::array<Panel, count> panels{};
    for (int i = 0; i < count; ++i) panels[i] = panel_of(i, frame);
    const auto at = [this, panels](glm::dvec2 pixel) {
      for (int i = count - 1; i >= 0; --i) {
        const glm::dvec2 place = pixel - glm::dvec2(panels[i].origin) - glm::dvec2(panels[i].extent) / 2.0;
        const auto covers = [&](const Points& polygon) { return is_inside(polygon, place); };
        if (panels[i].contains(pixel) && std::ranges::any_of(figures_[i].polygons, covers))
          return exactly(figures_[i].color);
      }
      return exactly({0, 0, 0});
    };
    return {at, 1.6};  // A line may stray by one pixel, beyond the half to the nearest centre.
  }

 private:
  static constexpr int count = 6;

  static Panel panel_of(int index, const Frame& frame) {
    const glm::ivec2 extent(std::max(1, frame.size.width / 3), std::max(1, frame.size.height / 2));
    const glm::ivec2 bob(0, std::lround(0.07 * extent.y * std::sin(2 * frame.time + index)));
    return {extent * glm::ivec2(index % 3, 1 - index / 3) + bob, extent};
  }

  const gl::Driver& driver_;
  gl::Painter painter_;
  Size size_;
  double point_width_ = 1;
  std::vector<Figure> figures_;
  std::vector<gl::Mesh> meshes_;
};

}  // namespace

std::unique_ptr<Scene> primitives(Resources& resources, const SceneOptions& /*options*/) {
  return std::make_unique<PrimitivesScene>(resources.driver());
}

}  // namespace glproof::scenes
