#include "analysis/query/identity.hpp"

#include <array>
#include <regex>

#include "core/report/device.hpp"

namespace glproof::query {
namespace {

std::regex any_case(const char* pattern) { return std::regex(pattern, std::regex::icase); }

/// The renderer decides before the vendor string, which often names the driver's authors (X.Org, nouveau, Google).
std::string vendor_name(const report::Device& device) {
  static const std::array<std::pair<const char*, std::regex>, 11> vendors{{
      {"Emulator", any_case("emulator|translator|bluestacks|leapdroid|mumu|netease|virgl|svga3d|^chromium|"
                            "^opengl es|windows ?(android|opengl)")},
      {"Qualcomm", any_case(R"(adreno|qualcomm|freedreno|^fd\d)")},
      {"Arm", any_case(R"(\bmali|immortalis|^arm\b)")},
      {"Imagination", any_case("powervr|imagination")},
      {"NVIDIA", any_case(R"(nvidia|geforce|quadro|tegra|nouveau|^nv[\da-f]{2,3}\b)")},
      {"AMD", any_case(R"(\bamd\b|\bati\b|radeon)")},
      {"Intel", any_case(R"(\bintel\b)")},
      {"Broadcom", any_case(R"(broadcom|videocore|^v3d\b)")},
      {"Vivante", any_case(R"(vivante|^gc\d+ core)")},
      {"Samsung", any_case("samsung|xclipse")},
      {"Apple", any_case(R"(\bapple\b)")},
  }};
  for (const std::string* text : {&device.renderer, &device.vendor}) {
    for (const auto& [name, pattern] : vendors) {
      if (std::regex_search(*text, pattern)) return name;
    }
  }
  return device.vendor.empty() ? "Unknown vendor" : device.vendor;
}

std::string gpu_name(const report::Device& device) {
  static const std::regex noise(
      R"(^(Mesa (DRI )?|Gallium on )|\((TM|R)\)|®|™| OpenGL ES Translator(?= )| x86(/[\w+!]+)*| ?/ ?(PCIe?|AGP|SSE2|3DNOW!|Chainfire3D))");
  static const std::regex spaces(R"( +(?=[ )]|$)|^ +)");
  static const std::regex angle(R"(^ANGLE \((?:[^,]*, \((.*) \(0x\w+\)\).*|(.*)\) on)$)");
  std::string name = std::regex_replace(std::regex_replace(device.renderer, noise, ""), spaces, "");
  name = std::regex_replace(name, angle, "$1$2 through ANGLE");
  return name.empty() ? "Unknown GPU" : name;
}

/// The release in a GL_VERSION string, without the hashes and dates that differ from one phone's build to the next.
std::string driver_name(const std::string& version) {
  static const std::regex release(R"(V@[\d.]+|\br\d+p\d+|(Mesa|NVIDIA|ANGLE) \d[\d.]*\d|[Bb]uild \d[\d.@]*)");
  static const std::regex api_version(R"(^(OpenGL ES(-C[ML])? )?[\d.]+[-: ]*(\((Core|Compatibility) Profile\) *)?)");
  const std::string bounded = version.substr(0, 120);
  if (std::smatch found; std::regex_search(bounded, found, release)) return found.str();
  const std::string rest = std::regex_replace(bounded, api_version, "");
  return rest.empty() ? "Unnamed driver" : rest;
}

}  // namespace

Identity Identities::of(const report::Context& context, const report::ByName<std::string>& labels) {
  const auto [gpu, is_new_gpu] = gpus_.try_emplace({context.vendor, context.renderer});
  if (is_new_gpu) {
    const report::Device device = report::device_of(context);
    gpu->second = {vendor_name(device), gpu_name(device)};
  }
  const auto [driver, is_new_driver] = drivers_.try_emplace(context.version);
  if (is_new_driver) driver->second = driver_name(context.version);
  const auto variant = labels.find("variant");
  return {context.software ? "Software" : gpu->second.vendor, gpu->second.gpu,
          variant == labels.end() ? driver->second : driver->second + ", " + variant->second};
}

}  // namespace glproof::query
