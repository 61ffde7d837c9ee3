#include "core/report/device.hpp"

#include <algorithm>
#include <regex>

#include "core/base/text.hpp"

namespace glproof::report {
namespace {

/// "AMD Radeon RX 460 (POLARIS11, DRM 3.27.0, 4.19.0-5-amd64, LLVM 7.0.1)" becomes "AMD Radeon RX 460 (POLARIS11)".
std::string without_versions(const std::string& text) {
  // The Raspberry Pi's GPUs are named by a number: V3D 4.2 and V3D 7.1 are two devices.
  constexpr std::string_view raspberry_pi = "V3D 4.2";
  if (text.starts_with("V3D ")) return text.substr(0, raspberry_pi.size());
  static const std::regex version(R"(\b(LLVM|DRM|Mesa|Vulkan|git-)? ?v?\d+\.\d+[-+~.\w]*|\b\d+ bits\b)");
  static const std::regex loose_separators(R"([,/ ]+(?=[,)])|\([,/ ]*\)|[,/ ]+$)");
  static const std::regex spaces(R"( +(?= |$)|^ +)");
  const std::string bounded = text.substr(0, 256);  // std::regex recurses once a character.
  return std::regex_replace(std::regex_replace(std::regex_replace(bounded, version, ""), loose_separators, ""), spaces,
                            "");
}

}  // namespace

bool is_software_renderer(std::string_view renderer) {
  constexpr std::array names{"llvmpipe",    "softpipe",          "lavapipe",    "swiftshader",         "swrast",
                             "gdi generic", "software renderer", "swr (llvm",   "software rasterizer", "basic render",
                             "mesa x11",    "mesa offscreen",    "pixelflinger"};
  const std::string lower = lower_case(renderer);
  return std::ranges::any_of(names, [&](const char* name) { return lower.find(name) != std::string::npos; });
}

Device device_of(const Context& context) {
  return {without_versions(context.vendor), without_versions(context.renderer)};
}

}  // namespace glproof::report
