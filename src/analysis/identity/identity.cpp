#include "analysis/identity/identity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <regex>

#include "analysis/identity/names.hpp"
#include "core/base/text.hpp"

namespace glproof::identity {
namespace {

/// Works out each answer once: the patterns are slow, and stores repeat themselves.
template <class Key, class Work>
auto remembered(const Key& key, const Work& work) {
  static std::mutex mutex;
  static std::map<Key, decltype(work())> answers;
  const std::scoped_lock lock(mutex);
  const auto found = answers.find(key);
  return found != answers.end() ? found->second : answers.emplace(key, work()).first->second;
}

/// Emulators for games call themselves a phone, so that the games start.
bool poses_as_phone(const report::System& system, const report::Context& context) {
  if (!system.os.starts_with("Android")) return false;
  const auto is_emulators = [](const std::string& name) { return name.starts_with("ANDROID_EMU_"); };
  if (context.extensions && std::ranges::any_of(*context.extensions, is_emulators)) return true;
  if (system.arch.find("86") == std::string::npos) return false;
  // No x86 chip has an Adreno. Intel's SoFIA and Spreadtrum's SC9853i have these Malis, and many Atoms a PowerVR.
  static const std::regex never_with_x86(R"(Adreno|Mali-(?!4[05]0|T720|T820)|^Imagination$)");
  return std::regex_search(start_of(context.renderer, 256), never_with_x86) ||
         context.version.find("(ANGLE ") != std::string::npos;
}

}  // namespace

Identity identify(const report::Report& report, const report::Context& context) {
  Gpu gpu = remembered(std::pair(context.vendor, context.renderer), [&] {
    return Gpu{vendor_name(context.vendor, context.renderer), gpu_name(context.renderer)};
  });
  if (poses_as_phone(report.system, context)) gpu.vendor = "Emulator";
  if (context.masked) gpu = {"Masked", gpu.name + " (masked)"};
  if (context.software) gpu.vendor = "Software";
  Driver driver = remembered(context.version, [&] {
    return Driver{release_name(context.version), spec::parse_version(context.version)};
  });
  if (is_web(context.api)) {  // No browser tells the driver's release, and each is a layer with faults of its own.
    driver.release = report.system.browser.empty() ? "Unknown browser" : start_of(report.system.browser, 120);
    gpu.name += " in " + driver.release.substr(0, driver.release.find_last_not_of("0123456789 ") + 1);
  }
  const auto variant = report.labels.find("variant");
  return {.gpu = std::move(gpu),
          .variant = variant == report.labels.end() ? "" : variant->second,
          .cpu = context.software ? report.system.cpu : "",
          .driver = std::move(driver)};
}

std::string describe(const Driver& driver) {
  return fmt::format("{}, version {}.{}", driver.release, driver.api_version.major, driver.api_version.minor);
}

}  // namespace glproof::identity
