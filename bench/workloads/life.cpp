#include "bench/workloads/life.hpp"

#include <fmt/format.h>

namespace glproof::workloads {

gl::Preamble quad_preamble(const reference::QuadLayout& layout, int gate_inputs) {
  return {{{"OWNED", std::to_string(layout.owned)},
           {"LAST_TURN", std::to_string(layout.last_owned % 4)},
           {"GATE_INPUTS", std::to_string(gate_inputs)}}};
}

Workload life() {
  Workload workload{"life", 2};
  for (const spec::Format& format : spec::formats()) {
    if (!format.is_color()) continue;
    Defaults defaults = usual_size_for(format.name, {"r8", "rgba16f", "rgba32f"});
    if (format.name == "rgba8") defaults = {{{40, 40}, {256, 256}, {1111, 777}, usual_size}, {{4096, 4096}}};
    workload.variants.push_back(
        {fmt::format("classic/{}/nearest", format.name),
         [&format](Resources& resources, Size size) { return classic_life(resources, format, size); }, defaults});
  }
  workload.variants.push_back({"packed/rgba32ui/nearest", packed_life, {{usual_size, {4096, 4096}}, {{16384, 16384}}}});
  workload.variants.push_back({.name = "compute/none/none",
                               .set_up = compute_life,
                               .defaults = {{usual_size, {8192, 8192}}, {{16384, 16384}}},
                               .is_in_textures = false});
  return workload;
}

}  // namespace glproof::workloads
