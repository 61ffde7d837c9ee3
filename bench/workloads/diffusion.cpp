// Two workloads that smooth a field: `blur`, with and without the help of linear filtering, and `heat`, which also
// shows what a format's rounding does to a long simulation.
#include "core/reference/diffusion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "bench/workloads/texel_simulation.hpp"
#include "core/spec/rules.hpp"
#include "embedded/diffuse_glsl.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::workloads {
namespace {

enum class Taps { linear = 4, cross = 5, square = 9 };

gl::Preamble stencil_preamble(const reference::Stencil& stencil, Taps taps) {
  return {{{"TAPS", std::to_string(static_cast<int>(taps))},
           {"CENTRE", fmt::format("{:.9f}", stencil.centre)},
           {"EDGE", fmt::format("{:.9f}", stencil.edge)},
           {"CORNER", fmt::format("{:.9f}", stencil.corner)}}};
}

class Smoothing : public TexelSimulation {
 public:
  /// For so many passes, the seed's patches stand well clear of the worst rounding that 8 bits allow.
  static constexpr int checked_passes = 24;

  Smoothing(Resources& resources, const spec::Format& format, Size size, const reference::Stencil& stencil, Taps taps,
            int horizon = checked_passes)
      : TexelSimulation(resources, {format, size, embedded::diffuse_glsl, stencil_preamble(stencil, taps)}),
        taps_(taps),
        horizon_(horizon),
        field_(size, stencil, horizon) {
    // A filter of few bits may cut its weights short, so a tap must not fall just below the middle of two texels.
    const float nudge = taps == Taps::linear ? 1.0F / 512 : 0;
    glUniform2f(program_.uniform("slide"), (slide.width + nudge) / size.width, (slide.height + nudge) / size.height);
    if (taps != Taps::linear) return;
    resources.require(format.name, spec::Operation::linear);
    if (!std::has_single_bit(static_cast<std::uint64_t>(size.area()))) resources.require(spec::rules::npot_textures);
    textures_.set_sampling(Filter::linear, Wrap::repeat);
  }

  /// The largest distance of any red value from the exact one, at the horizon.
  double drift() {
    reset();
    advance(horizon_);
    textures_.bind_result();
    const auto image = gl::read_pixels(size_, cheapest_read(format_, resources_.driver().capabilities()));
    const Picture exact = answer(horizon_);
    std::vector<std::uint32_t> indices(size_.width);
    double largest = 0;
    for (int y = 0; y < size_.height; ++y) {
      exact.fill_row(y, indices);
      for (int x = 0; x < size_.width; ++x) {
        const auto& [low, high] = exact.palette[indices[x]];
        largest = std::max(largest, std::abs(image.at(x, y).r - (low.r + high.r) / 2));
      }
    }
    check(horizon_);
    return largest;
  }

 private:
  /// Texels a pass. No even number of slides within the horizon comes back near the start of a 40x40 or 40x24 grid.
  static constexpr Size slide{7, 3};

  [[nodiscard]] int horizon() const override { return horizon_; }

  Picture answer(int passes) override {
    const double filtering = taps_ == Taps::linear ? filter_rounding : 0;
    const reference::Color tolerance = (rounding_ + filtering) * static_cast<double>(passes) + rounding_;
    const reference::Torus<double>& field = field_.at(passes);
    Picture picture{size_};
    picture.palette.reserve(field.cells.size());
    for (const double value : field.cells) {
      picture.palette.push_back(reference::around({value, 1 - value, value / 2, 1 - value / 2}, tolerance));
    }
    std::vector<std::uint32_t> columns(size_.width);
    for (int x = 0; x < size_.width; ++x) columns[x] = field.across.twin((x + passes * slide.width) % size_.width);
    picture.fill_row = [&field, columns, passes](int y, std::span<std::uint32_t> indices) {
      const std::uint32_t start =
          field.down.twin((y + passes * slide.height) % field.size.height) * field.model().width;
      std::ranges::transform(columns, indices.begin(), [start](std::uint32_t column) { return start + column; });
    };
    return picture;
  }

  Taps taps_;
  int horizon_;
  reference::Diffusion field_;
};

class Heat : public Smoothing {
 public:
  Heat(Resources& resources, const spec::Format& format, Size size)
      : Smoothing(resources, format, size, reference::heat_stencil, Taps::cross) {}

  /// Drift is measured on a run of its own, the same for every size and speed, so that formats can be compared.
  void annotate(report::Benchmark& result) override {
    result.drift = Smoothing(resources_, format_, {48, 48}, reference::heat_stencil, Taps::cross, 256).drift();
  }
};

void require_room_for_patches(Size size) {
  if (std::max(size.width, size.height) < 32)
    throw gl::Unavailable("too small: the field would go flat, and hide a lost pass");
}

}  // namespace

Workload blur() {
  Workload workload{"blur", 2};
  for (const std::string_view format : typical_formats) {
    for (const Taps taps : {Taps::square, Taps::linear}) {
      const auto set_up = [=](Resources& resources, Size size) {
        require_room_for_patches(size);
        return std::make_unique<Smoothing>(resources, spec::format(format), size, reference::blur_stencil, taps);
      };
      workload.variants.push_back({fmt::format("classic/{}/{}", format, taps == Taps::linear ? "linear" : "nearest"),
                                   set_up, usual_size_for(format, {"rgba8", "rgba16f"})});
    }
  }
  return workload;
}

Workload heat() {
  Workload workload{"heat", 2};
  for (const std::string_view format : typical_formats) {
    const auto set_up = [=](Resources& resources, Size size) {
      require_room_for_patches(size);
      return std::make_unique<Heat>(resources, spec::format(format), size);
    };
    workload.variants.push_back(
        {fmt::format("classic/{}/nearest", format), set_up, usual_size_for(format, {"rgba8", "rgba16f", "rgba32f"})});
  }
  return workload;
}

}  // namespace glproof::workloads
