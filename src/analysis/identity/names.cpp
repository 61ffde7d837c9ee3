#include "analysis/identity/names.hpp"

#include <array>
#include <regex>
#include <sstream>

#include "core/base/text.hpp"

namespace glproof::identity {
namespace {

std::regex any_case(const char* pattern) { return std::regex(pattern, std::regex::icase); }

/// std::regex recurses once a character.
std::string bounded(const std::string& text) { return start_of(text, 256); }

/// Mesa's AMD drivers end the name with "(TAHITI / DRM 2.50.0, 4.19, LLVM 7.0)" or "(radeonsi, navi22, ACO, DRM 3.61,
/// 6.14.2)". Only the chip stays, since "AMD Radeon Graphics" is the name of several.
std::string with_chip_alone(const std::string& renderer) {
  static const std::regex details(R"(^(.*) \(([^()]*)\bDRM \d.*\)$)");
  std::smatch parts;
  if (!std::regex_match(renderer, parts, details)) return renderer;
  std::istringstream words(lower_case(std::regex_replace(parts.str(2), std::regex("[,/]"), " ")));
  for (std::string word; words >> word && word != "llvm";) {
    if (word != "radeonsi" && word != "aco") return parts.str(1) + " (" + word + ')';
  }
  return parts.str(1);
}

std::string without_versions(const std::string& text) {
  // The Raspberry Pi's GPUs are named by a number: V3D 4.2 and V3D 7.1 are two devices.
  if (text.starts_with("V3D ")) return start_of(text, std::string_view("V3D 4.2").size());
  static const std::regex version(R"(\b(LLVM|DRM|Mesa|Vulkan|git-)? ?v?\d+\.\d+[-+~.\w]*|\b\d+ bits\b)");
  static const std::regex loose_separators(R"([,/ ]+(?=[,)])|\([,/ ]*\)|[,/ ]+$)");
  static const std::regex spaces(R"( +(?=[ )]|$)|^ +)");
  return std::regex_replace(std::regex_replace(std::regex_replace(text, version, ""), loose_separators, ""), spaces,
                            "");
}

}  // namespace

// The renderer decides before the vendor string, which often names the driver's authors (X.Org, nouveau, Google).
std::string vendor_name(const std::string& vendor, const std::string& renderer) {
  static const std::array<std::pair<const char*, std::regex>, 12> vendors{{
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
      {"Mesa", any_case(R"(^(mesa|mesa/x\.org|mesa project|x\.org)$)")},
  }};
  for (const std::string& text : {without_versions(bounded(renderer)), bounded(vendor)}) {
    for (const auto& [name, pattern] : vendors) {
      if (std::regex_search(text, pattern)) return name;
    }
  }
  return vendor.empty() ? "Unknown vendor" : without_versions(bounded(vendor));
}

std::string gpu_name(const std::string& renderer) {
  static const std::array<std::pair<std::regex, const char*>, 10> rewrites{{
      {std::regex(R"(^(Mesa (DRI )?|Gallium on )|\((TM|R)\)|®|™| OpenGL ES Translator(?= )| x86(/[\w+!]+)*)"), ""},
      {std::regex(R"( ?/ ?(PCIe?|AGP|SSE2|3DNOW!|Chainfire3D))"), ""},
      {std::regex(R"( +(?=[ )]|$)|^ +)"), ""},
      {std::regex(R"(^ANGLE \((?:[^,]*, \((.*) \(0x\w+\)\).*|(.*)\) on)$)"), "$1$2 through ANGLE"},
      {std::regex(R"(^ANGLE \((?:[^,]*, )?(.*?)(?: \(0x\w+\))? (Direct3D\d+).*)"), "$1 through ANGLE on $2"},
      // As Chromium gives them: ANGLE (vendor, renderer, backend).
      {std::regex(R"(^ANGLE \(Apple, ANGLE Metal Renderer: ([^,]*),.*)"), "$1"},
      {std::regex(R"(^ANGLE \([^,]*, (.*), OpenGL.*\)$)"), "$1"},
      // Later releases of zink add the name of the Vulkan driver.
      {std::regex(R"(^zink ?\((.*?)(?: \([A-Z]+_[A-Z_]+\)| \(MOLTENVK\))?\)$)"), "zink ($1)"},
      // Mesa has respelt Intel's code names, and left out "AMD".
      {std::regex(R"(^(Intel .*Graphics \w*\d+) \(.*\)$)"), "$1"},
      {std::regex("^Radeon "), "AMD Radeon "},
  }};
  std::string name = without_versions(with_chip_alone(bounded(renderer)));
  for (const auto& [pattern, replacement] : rewrites) name = std::regex_replace(name, pattern, replacement);
  return name.empty() ? "Unknown GPU" : name;
}

std::string release_name(const std::string& version) {
  static const std::regex release(R"(V@[\d.]+|\br\d+p\d+|(Mesa|NVIDIA|ANGLE) \d[\d.]*\d|[Bb]uild \d[\d.@]*)");
  static const std::regex api_version(R"(^(OpenGL ES(-C[ML])? )?[\d.]+[-: ]*(\((Core|Compatibility) Profile\) *)?)");
  const std::string start = start_of(version, 120);
  if (std::smatch found; std::regex_search(start, found, release)) return found.str();
  const std::string rest = std::regex_replace(start, api_version, "");
  return rest.empty() ? "Unnamed driver" : rest;
}

}  // namespace glproof::identity
