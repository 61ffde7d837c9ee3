#pragma once

#include <string>
#include <string_view>

#include "core/report/report.hpp"

namespace glproof::report {

/// Whether a GL_RENDERER string names a CPU rasteriser, or a layer over one.
bool is_software_renderer(std::string_view renderer);

/// A device across reports: its vendor and renderer without their version text, so that a driver update keeps it.
struct Device {
  std::string vendor, renderer;
  auto operator<=>(const Device&) const = default;
};

Device device_of(const Context& context);

}  // namespace glproof::report
