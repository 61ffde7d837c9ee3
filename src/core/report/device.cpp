#include "core/report/device.hpp"

#include <algorithm>
#include <array>

#include "core/base/text.hpp"

namespace glproof::report {

bool is_software_renderer(std::string_view renderer) {
  constexpr std::array names{"llvmpipe",    "softpipe",          "lavapipe",    "swiftshader",         "swrast",
                             "gdi generic", "software renderer", "swr (llvm",   "software rasterizer", "basic render",
                             "mesa x11",    "mesa offscreen",    "pixelflinger"};
  const std::string lower = lower_case(renderer);
  return std::ranges::any_of(names, [&](const char* name) { return lower.find(name) != std::string::npos; });
}

}  // namespace glproof::report
