#pragma once

#include <fmt/format.h>

#include "bench/workloads/workload.hpp"
#include "core/spec/rules.hpp"

// What `upload` and `readback` share.
namespace glproof::workloads {

/// Whether pixels pass through a pixel buffer. Either way they start or end in the application's own memory.
enum class Via { direct, pbo };

constexpr std::array<std::string_view, 2> names_of(Via /*tag*/) { return {"direct", "pbo"}; }

/// Frames between checks. Each leaves a mark of its own, so a leg can outlast any sample and needs no replay.
inline constexpr int transfer_horizon = 128 * 128;

/// RGBA and BGRA, by both ways. `Transfer` is a Simulation made from Resources, a Format, a Size and a Via.
template <class Transfer>
Workload transfer_workload(const std::string& name, int version) {
  Workload workload{name, version};
  for (const Via via : {Via::direct, Via::pbo}) {
    for (const std::string_view format : {"rgba8", "bgra8"}) {
      const auto set_up = [=](Resources& resources, Size size) {
        resources.require(via == Via::pbo ? spec::rules::pixel_buffers : spec::rules::shaders);
        resources.require_textures(spec::format(format), size, 5);  // with the buffers, and the copy in client memory
        return std::make_unique<Transfer>(resources, spec::format(format), size, via);
      };
      workload.variants.push_back({fmt::format("{}/{}/none", name_of(via), format), set_up, {{{1920, 1080}}}});
    }
  }
  return workload;
}

}  // namespace glproof::workloads
