#include <array>

#include "bench/scenes/glsl.hpp"
#include "core/reference/patterns.hpp"
#include "embedded/nebula_glsl.hpp"
#include "embedded/stars_glsl.hpp"
#include "engine/gl/bitmaps.hpp"

namespace glproof::scenes {
namespace glsl {

struct Starfield : Inputs {
#include "bench/scenes/shaders/nebula.glsl"
#include "bench/scenes/shaders/stars.glsl"
};

}  // namespace glsl

namespace {

using reference::Color;
using reference::Range;

struct Sprite {
  glm::dvec2 centre;  ///< In pixels.
  double width, opacity, shape;
  glm::dvec3 tint;
};

/// The CPU's picture. Each sprite is snapped and rounded by itself, so each widens the range by itself.
class Sky {
 public:
  explicit Sky(const glsl::Inputs& inputs) : cpu_{inputs} {}

  void add(const glm::dvec3& seed, double shape, double widest) {
    const glm::dvec4 placed = cpu_.sprite_of(seed, shape, widest);
    const Sprite sprite{glm::dvec2(placed) * cpu_.resolution.y + cpu_.resolution / 2.0, placed.z, placed.w, shape,
                        cpu_.tint_of(seed)};
    if (sprite.opacity == 0) return;
    const glm::ivec2 first = tile_of(sprite.centre - sprite.width), last = tile_of(sprite.centre + sprite.width);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) tiles_.at(x, y).push_back(sprite);
    }
  }

  Range operator()(glm::dvec2 pixel) {
    Range sum = exactly(cpu_.shade(cpu_.centred(pixel)));
    const glm::ivec2 tile = tile_of(pixel);
    for (const Sprite& sprite : tiles_.at(tile.x, tile.y)) {
      if (glm::distance(pixel, sprite.centre) > sprite.width / 2 + 2 * snapping) continue;
      const Range over = colors_of(sprite, pixel);
      sum = Range{over.low + sum.low * (1 - over.high.a), over.high + sum.high * (1 - over.low.a)}.widened(
          Color(2.0 / 255));
      sum = {glm::clamp(sum.low, 0.0, 1.0), glm::clamp(sum.high, 0.0, 1.0)};
    }
    return sum;
  }

 private:
  static constexpr int tiles_across = 32;
  static constexpr double snapping = 0.125;  // of its centre and of its width, in pixels

  [[nodiscard]] glm::ivec2 tile_of(glm::dvec2 pixel) const {
    return glm::clamp(glm::ivec2(pixel / cpu_.resolution * (1.0 * tiles_across)), 0, tiles_across - 1);
  }

  Range colors_of(const Sprite& sprite, glm::dvec2 pixel) {
    Range colors{Color(1), Color(0)};
    for (const double x : {-snapping, 0.0, snapping}) {
      for (const double y : {-snapping, 0.0, snapping}) {
        const glm::dvec2 coordinate =
            0.5 + (pixel + glm::dvec2(x, y) - sprite.centre) * glm::dvec2(1, -1) / sprite.width;
        const Color color = cpu_.shape_at(coordinate, sprite.shape, sprite.tint) * sprite.opacity;
        colors = hull(colors, reference::around(glm::clamp(color, 0.0, 1.0)));
      }
    }
    return colors;
  }

  glsl::Starfield cpu_;
  reference::Grid<std::vector<Sprite>> tiles_{{tiles_across, tiles_across}, {}};
};

class StarfieldScene : public Scene {
 public:
  StarfieldScene(Resources& resources, const SceneOptions& options)
      : resources_(resources),
        seed_(options.seed),
        noise_(reference::perlin_noise(256, options.seed)),
        texture_(gl::make_texture(resources.driver(), noise_, Filter::linear, Wrap::repeat)),
        nebula_(glsl::compile_shade(resources.driver(), embedded::nebula_glsl)),
        stars_(glsl::compile(resources.driver(), embedded::stars_glsl)) {}

  /// A small picture gets fewer sprites, or they would hide each other's faults.
  void prepare(const Frame& frame) override {
    if (std::exchange(size_, frame.size) == frame.size) return;
    constexpr std::array pixels_each{1000, 8000, 40000};
    reference::Xorshift random(seed_);
    meshes_.clear();
    for (std::size_t shape = 0; shape < seeds_.size(); ++shape) {
      seeds_[shape].resize(std::min<std::int64_t>(frame.size.area(), 1 << 22) / pixels_each[shape] + 20);
      for (glm::vec3& seed : seeds_[shape]) seed = {random(), random(), random()};
      meshes_.emplace_back(resources_.driver(), GL_POINTS, seeds_[shape]);
    }
  }

  void draw(const Frame& frame) override {
    const glsl::Inputs inputs(frame);
    texture_.bind();
    inputs.send_to(nebula_);
    resources_.quad().draw();
    inputs.send_to(stars_);
    glUniform1f(stars_.uniform("widest_point"), static_cast<float>(widest_));
    gl::enable_point_sprites(resources_.driver());
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (std::size_t shape = 0; shape < meshes_.size(); ++shape) {
      glUniform1f(stars_.uniform("drawn_shape"), static_cast<float>(shape));
      meshes_[shape].draw();
    }
    glDisable(GL_BLEND);
  }

  ExpectedPicture answer(const Frame& frame) override {
    Sky sky(glsl::Inputs(frame, &noise_, Wrap::repeat));
    for (std::size_t shape = 0; shape < seeds_.size(); ++shape) {
      for (const glm::vec3& seed : seeds_[shape]) sky.add(seed, static_cast<double>(shape), widest_);
    }
    return {.at = std::move(sky), .margin = filtered_margin};
  }

 private:
  Resources& resources_;
  double widest_ = gl::largest_point(resources_.driver());
  std::uint32_t seed_;
  reference::Bitmap noise_;
  gl::Texture texture_;
  gl::Program nebula_, stars_;
  Size size_;
  std::array<std::vector<glm::vec3>, 3> seeds_;  ///< By shape.
  std::vector<gl::Mesh> meshes_;
};

}  // namespace

std::unique_ptr<Scene> starfield(Resources& resources, const SceneOptions& options) {
  return std::make_unique<StarfieldScene>(resources, options);
}

}  // namespace glproof::scenes
