// The least that a pass can do. On a large grid that measures bandwidth, and on a small one the swap between passes.
#include <fmt/format.h>

#include <algorithm>

#include "bench/workloads/texel_simulation.hpp"
#include "embedded/copy_glsl.hpp"

namespace glproof::workloads {
namespace {

class Copy : public TexelSimulation {
 public:
  Copy(Resources& resources, const spec::Format& format, Size size, Swap swap)
      : TexelSimulation(resources, {.format = format, .size = size, .shader = embedded::copy_glsl, .swap = swap}) {}

 private:
  /// The picture comes round again after as many passes as it has texels.
  [[nodiscard]] int horizon() const override {
    return static_cast<int>(std::clamp<std::int64_t>(size_.area() - 1, 1, 1024));
  }
  Picture answer(int passes) override { return random_picture(format_, size_, passes, rounding_); }
};

Variant copy_variant(std::string_view path, std::string_view format, Swap swap, Defaults defaults) {
  const auto set_up = [=](Resources& resources, Size size) {
    return std::make_unique<Copy>(resources, spec::format(format), size, swap);
  };
  return {fmt::format("{}/{}/nearest", path, format), set_up, std::move(defaults)};
}

}  // namespace

Workload copy() {
  Workload workload{"copy", 2};
  for (const std::string_view format : typical_formats) {
    Defaults defaults = usual_size_for(format, {"rgba8", "rgba32f"});
    if (format == "rgba8") defaults.on_hardware = {{4096, 4096}};
    workload.variants.push_back(copy_variant("classic", format, Swap::two_fbos, defaults));
  }
  return workload;
}

Workload swap_cost() {
  Workload workload{"swap", 2};
  for (const Swap swap : {Swap::two_fbos, Swap::reattach, Swap::draw_buffers}) {
    workload.variants.push_back(copy_variant(name_of(swap), "rgba8", swap, {{{40, 40}}}));
  }
  return workload;
}

}  // namespace glproof::workloads
