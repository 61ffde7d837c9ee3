#include <array>

#include "bench/scenes/glsl.hpp"
#include "bench/scenes/panel.hpp"
#include "bench/workloads/ping_pong.hpp"
#include "core/reference/patterns.hpp"
#include "core/reference/torus.hpp"
#include "embedded/life_colors_glsl.hpp"
#include "embedded/life_step_glsl.hpp"
#include "engine/gl/blitter.hpp"

namespace glproof::scenes {
namespace glsl {

struct LifeColors {
#include "bench/scenes/shaders/life_colors.glsl"
};

}  // namespace glsl

namespace {

/// The least and the most that a cell can hold in RGBA8, where each store may round either way.
struct Cell {
  std::uint8_t low, high;
  [[nodiscard]] bool is_alive() const { return low == 255; }
};

using Cells = reference::Grid<Cell>;

Cells next_generation(const Cells& cells, double fade) {
  const auto stored = [](double low, double high) {
    return Cell{static_cast<std::uint8_t>(std::max(0.0, std::floor(low))),
                static_cast<std::uint8_t>(std::max(0.0, std::ceil(high)))};
  };
  return reference::generate(cells.size, [&](int x, int y) {
    int block = 0;
    for (int i = 0; i < 9; ++i) {
      block += cells.at(reference::wrapped(x + i % 3 - 1, cells.size.width),
                        reference::wrapped(y + i / 3 - 1, cells.size.height))
                       .is_alive()
                   ? 1
                   : 0;
    }
    const Cell cell = cells.at(x, y);
    if (block == 3 || (block == 4 && cell.is_alive())) return Cell{255, 255};
    return cell.is_alive() ? stored(0.49 * 255, 0.49 * 255) : stored(cell.low - fade * 255, cell.high - fade * 255);
  });
}

int generation_at(const Frame& frame) { return static_cast<int>(frame.time * 10 + 1e-6); }

/// The two textures as they are, on the left, and the newer one in colour.
class LifeScene : public Scene {
 public:
  LifeScene(Resources& resources, const SceneOptions& options)
      : resources_(resources),
        fade_(options.fade),
        textures_(resources, spec::format(options.texture_format.empty() ? "rgba8" : options.texture_format),
                  options.grid),
        step_(gl::fragment_program(resources.driver(), embedded::life_step_glsl)),
        colors_(gl::fragment_program(resources.driver(), embedded::life_colors_glsl, {{{"real", "float"}}})),
        blitter_(resources.driver()) {
    seed_ = reference::generate(options.grid, [random = reference::Xorshift(options.seed)](int, int) mutable {
      return random() < 0.35 ? Cell{255, 255} : Cell{0, 0};
    });
    step_.use();
    glUniform2f(step_.uniform("texel"), 1.0F / options.grid.width, 1.0F / options.grid.height);
    glUniform1f(step_.uniform("fade"), static_cast<float>(fade_));
  }

  void prepare(const Frame& frame) override {
    if (generation_at(frame) < drawn_) {
      const auto fill_row = [this](int y, std::span<std::uint32_t> indices) {
        for (int x = 0; x < seed_.size.width; ++x) indices[x] = seed_.at(x, y).is_alive() ? 1 : 0;
      };
      textures_.load({seed_.size, {exactly({0, 0, 0}), exactly({1, 0, 0})}, fill_row});
      drawn_ = 0;
    }
    textures_.draw(step_, generation_at(frame) - drawn_);
    drawn_ = generation_at(frame);
  }

  void draw(const Frame& frame) override {
    const std::array panels = panels_for(frame.size);
    textures_.for_both([this, panel = panels.begin()]() mutable {
      panel++->set_viewport();
      blitter_.show();
    });
    panels.back().set_viewport();
    textures_.bind_newest();
    colors_.use();
    resources_.quad().draw();
  }

  ExpectedPicture answer(const Frame& frame) override {
    if (generation_at(frame) < computed_) {
      known_ = {seed_, seed_};
      computed_ = 0;
    }
    for (; computed_ < generation_at(frame); ++computed_)
      known_[(computed_ + 1) % 2] = next_generation(known_[computed_ % 2], fade_);
    return {[panels = panels_for(frame.size), known = known_, newest = computed_ % 2](glm::dvec2 pixel) {
      for (const int panel : {2, 1, 0}) {
        if (!panels[panel].contains(pixel)) continue;
        const Cells& cells = known[panel == 2 ? newest : panel];
        const glm::ivec2 place(panels[panel].uv_of(pixel) * glm::dvec2(cells.size.width, cells.size.height));
        const Cell cell = cells.at(std::min(place.x, cells.size.width - 1), std::min(place.y, cells.size.height - 1));
        const auto shown = [&](int value) {
          return exactly(panel == 2 ? glsl::LifeColors().color_of(value / 255.0) : glm::dvec3(value / 255.0, 0, 0));
        };
        return hull(shown(cell.low), shown(cell.high));
      }
      return exactly({0, 0, 0});
    }};
  }

 private:
  static constexpr int none = std::numeric_limits<int>::max();

  [[nodiscard]] std::array<Panel, 3> panels_for(Size size) const {
    const int border = size.height / 64;
    const Panel all = Panel::all_of(size).inset(border), left = all.cell({0, 0}, {3, 1});
    const Panel right{{left.origin.x + left.extent.x, all.origin.y}, {all.extent.x - left.extent.x, all.extent.y}};
    const auto fit = [&](const Panel& room) { return room.inset(border).fitting(seed_.size); };
    return {fit(left.cell({0, 1}, {1, 2})), fit(left.cell({0, 0}, {1, 2})), fit(right)};
  }

  Resources& resources_;
  double fade_;
  workloads::PingPong textures_;
  gl::Program step_, colors_;
  gl::Blitter blitter_;
  Cells seed_;
  std::array<Cells, 2> known_;          ///< The CPU's side of the two textures.
  int drawn_ = none, computed_ = none;  ///< The generation that each side has reached.
};

}  // namespace

std::unique_ptr<Scene> life(Resources& resources, const SceneOptions& options) {
  return std::make_unique<LifeScene>(resources, options);
}

}  // namespace glproof::scenes
