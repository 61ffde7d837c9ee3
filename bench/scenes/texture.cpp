#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "bench/scenes/panel.hpp"
#include "bench/scenes/scene.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/blitter.hpp"

namespace glproof::scenes {
namespace {

/// Old drivers repeat and mipmap only a texture whose sides are powers of two.
reference::Bitmap usable(const gl::Driver& driver, reference::Bitmap image) {
  const Size powers{static_cast<int>(std::bit_ceil<unsigned>(image.size.width)),
                    static_cast<int>(std::bit_ceil<unsigned>(image.size.height))};
  return powers == image.size || driver.has(spec::rules::npot_textures) ? std::move(image) : resized(image, powers);
}

template <class Enum>
std::vector<Enum> one_or_all(std::optional<Enum> chosen) {
  std::vector<Enum> values;
  for (std::size_t i = 0; i < names_of(Enum{}).size(); ++i) {
    if (!chosen || *chosen == static_cast<Enum>(i)) values.push_back(static_cast<Enum>(i));
  }
  return values;
}

struct Quad {
  Panel panel;
  gl::Region window;
  Filter filter;
  Wrap wrap;
};

/// The colours that GL allows. It may overestimate the level of detail by one (OpenGL 4.6 section 8.14.1).
reference::Range sample_levels(const std::vector<reference::Bitmap>& levels, const Quad& quad, glm::dvec2 uv) {
  const auto at_level = [&](double level) {
    return sample(levels[static_cast<int>(level)], uv, quad.filter, quad.wrap);
  };
  if (!uses_mipmaps(quad.filter)) return exactly(at_level(0));
  const glm::vec2 texels =
      quad.window.extent * glm::vec2(levels[0].size.width, levels[0].size.height) / glm::vec2(quad.panel.extent);
  const double exact = std::log2(std::max(texels.x, texels.y)), last = static_cast<double>(levels.size()) - 1;
  // GPUs commonly shorten the blend between two levels, to save fetches.
  const double least = blends_mipmaps(quad.filter) ? std::floor(exact - 0.125) : exact - 0.125;
  const double low = std::clamp(least, 0.0, last), high = std::clamp(exact + 1.125, 0.0, last);
  const auto at_detail = [&](double detail) {
    if (!blends_mipmaps(quad.filter)) return exactly(at_level(std::round(detail)));
    return exactly(glm::mix(at_level(std::floor(detail)), at_level(std::ceil(detail)), glm::fract(detail)));
  };
  reference::Range colors = hull(at_detail(low), at_detail(high));
  for (int whole = static_cast<int>(low) + 1; whole < high; ++whole) colors = hull(colors, exactly(at_level(whole)));
  return colors;
}

/// A column for each filter and a row for each wrap mode. It zooms from several copies of the image to a few texels.
class TextureScene : public Scene {
 public:
  TextureScene(Resources& resources, const SceneOptions& options)
      : filters_(one_or_all(options.filter)), wraps_(one_or_all(options.wrap)), blitter_(resources.driver()) {
    if (options.wrap == Wrap::mirror) resources.require(spec::rules::mirrored_repeat);
    if (!resources.driver().has(spec::rules::mirrored_repeat)) std::erase(wraps_, Wrap::mirror);
    reference::Bitmap image = image_of(resources, options);
    shape_ = image.size;
    levels_ = with_mipmaps(usable(resources.driver(), std::move(image)));
    texture_ = gl::make_texture(resources.driver(), levels_);
  }

  void draw(const Frame& frame) override {
    for (const Quad& quad : quads_of(frame)) {
      quad.panel.set_viewport();
      gl::set_sampling(texture_, quad.filter, quad.wrap);
      blitter_.show(quad.window);
    }
  }

  ExpectedPicture answer(const Frame& frame) override {
    std::vector<Quad> quads = quads_of(frame);
    // A texel of the coarsest mipmap level that a driver may choose spans four pixels, and a magnified one more.
    const Quad& any = quads.front();
    const double texel = std::max(4.0, 1.0 * any.panel.extent.x / any.window.extent.x / levels_[0].size.width);
    const auto at = [this, quads = std::move(quads)](glm::dvec2 pixel) {
      const auto quad =
          std::find_if(quads.rbegin(), quads.rend(), [&](const Quad& each) { return each.panel.contains(pixel); });
      if (quad == quads.rend()) return exactly({0, 0, 0});
      return sample_levels(
          levels_, *quad, glm::dvec2(quad->window.origin) + quad->panel.uv_of(pixel) * glm::dvec2(quad->window.extent));
    };
    return {at, 0.125 + std::numbers::sqrt2 * texel * reference::filter_slack, filtered_margin};
  }

 private:
  [[nodiscard]] std::vector<Quad> quads_of(const Frame& frame) const {
    const double farthest = 1.8 * std::max(shape_.width, shape_.height), closest = std::min(12.0, farthest);
    const double texels_across = farthest * std::pow(closest / farthest, std::pow(std::sin(frame.time / 4), 4));
    const glm::ivec2 counts(filters_.size(), wraps_.size());
    std::vector<Quad> quads;
    for (int row = 0; row < counts.y; ++row) {
      for (int column = 0; column < counts.x; ++column) {
        const Panel panel =
            Panel::all_of(frame.size).cell({column, counts.y - 1 - row}, counts).inset(frame.size.height / 200);
        const glm::dvec2 texels =
            glm::dvec2(panel.extent) * texels_across / (1.0 * std::max(panel.extent.x, panel.extent.y));
        const glm::vec2 extent = texels / glm::dvec2(shape_.width, shape_.height);
        quads.push_back({panel, {0.5F - extent / 2.0F, extent}, filters_[column], wraps_[row]});
      }
    }
    return quads;
  }

  std::vector<Filter> filters_;
  std::vector<Wrap> wraps_;
  gl::Blitter blitter_;
  Size shape_;
  std::vector<reference::Bitmap> levels_;
  gl::Texture texture_;
};

}  // namespace

std::unique_ptr<Scene> texture(Resources& resources, const SceneOptions& options) {
  return std::make_unique<TextureScene>(resources, options);
}

}  // namespace glproof::scenes
