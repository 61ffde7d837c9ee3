#include "core/reference/stripes.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "core/reference/torus.hpp"

namespace glproof::reference {
namespace {

Range mixed(const Range& a, const Range& b, double weight) {
  return {glm::mix(a.low, b.low, weight), glm::mix(a.high, b.high, weight)};
}

class Stripes {
 public:
  explicit Stripes(const Grid<Range>& blocks) : blocks_(blocks), block_{blocks.size.width / 2, blocks.size.height} {
    for (int stripe = 0; stripe < 2; ++stripe) {
      Range& all = whole_block_.at(stripe) = blocks.at(stripe * block_.width, 0);
      for (int i = 0; i < block_.area(); ++i)
        all = hull(all, blocks.at(stripe * block_.width + i % block_.width, i / block_.width));
    }
  }

  /// In pixels, for any footprint.
  [[nodiscard]] Size period() const { return {2 * pair_width(), 4 * block_.height}; }

  [[nodiscard]] Range texel(int level, double s, double t) const {
    const int x = wrapped(std::llround(std::floor(s)), pair_width());
    const int y = wrapped(std::llround(std::floor(t)), block_.height);
    return blocks_.at(stripe_at(x / block_.width, level) * block_.width + x % block_.width, y);
  }

  /// `s` and `t` are in texels of level 0. The filter may place the sample a little to any side.
  [[nodiscard]] Range bilinear(int level, double s, double t) const {
    const double u = std::ldexp(s, -level) - 0.5, v = std::ldexp(t, -level) - 0.5;
    Range colors = exactly_at(level, u, v);
    for (const double right : {-filter_slack, 0.0, filter_slack}) {
      for (const double up : {-filter_slack, 0.0, filter_slack})
        colors = hull(colors, exactly_at(level, u + right, v + up));
    }
    return colors;
  }

  /// The specification leaves the shape of an anisotropic filter to the driver. Any mean of texels nearby is right.
  [[nodiscard]] Range anywhere_near(double s) const {
    constexpr int reach = 24;  // A texel and a half of level 4, the coarsest that this footprint could select.
    const auto block_at = [&](double x) {
      return whole_block_.at(stripe_at(wrapped(std::llround(x), pair_width()) / block_.width, 0));
    };
    return hull(block_at(s - reach), block_at(s + reach));
  }

 private:
  [[nodiscard]] Range exactly_at(int level, double u, double v) const {
    const auto row = [&](double y) { return mixed(texel(level, u, y), texel(level, u + 1, y), glm::fract(u)); };
    return mixed(row(v), row(v + 1), glm::fract(v));
  }

  [[nodiscard]] int pair_width() const { return 2 * blocks_per_stripe * block_.width; }

  const Grid<Range>& blocks_;
  Size block_;
  std::array<Range, 2> whole_block_{};
};

}  // namespace

Grid<Range> sampled_stripes(const Grid<Range>& blocks, StripeFilter filter, bool is_lod_clamped) {
  const Stripes stripes(blocks);
  return generate(stripes.period(), [&](int x, int y) {
    const double s = (x + 0.5) * footprint_of(filter).across + sample_offset;
    const double t = (y + 0.5) * footprint_of(filter).down + sample_offset;
    if (filter == StripeFilter::nearest) return stripes.texel(0, s, t);
    if (filter == StripeFilter::linear) return stripes.bilinear(0, s, t);
    if (filter == StripeFilter::anisotropic) return stripes.anywhere_near(s);
    // A driver may overestimate the level of detail, which is 0.58, but not past the clamp.
    const Range fine = stripes.bilinear(0, s, t), coarse = stripes.bilinear(1, s, t);
    return hull(mixed(fine, coarse, 0.4), mixed(fine, coarse, is_lod_clamped ? 0.6 : 1));
  });
}

}  // namespace glproof::reference
