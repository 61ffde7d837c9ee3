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

bool is_masked_renderer(std::string_view renderer) {
  // Firefox names one GPU for a whole class. WebKit says "Apple GPU" on any hardware, and Brave its own name.
  constexpr std::array<std::string_view, 5> stand_ins{"Apple GPU", "WebKit WebGL", "Mozilla", "Brave",
                                                      "Generic Renderer"};
  return renderer.ends_with(", or similar") || std::ranges::count(stand_ins, renderer) != 0;
}

}  // namespace glproof::report
