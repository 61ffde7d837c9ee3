#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/report/report.hpp"
#include "host/native/protocol/options.hpp"

namespace glproof::runner {

/// What the user asked for.
struct Settings {
  protocol::Work work;
  bool checks = false, benchmarks = false;
  std::string device;  ///< An index, part of a name, "all", or empty for the first hardware device.
  double timeout_seconds = 20;
};

/// A device that gave at least one context.
struct Device {
  int index = 0;
  std::vector<report::Context> contexts;  ///< Without results.
  report::ByName<std::string> missing_contexts;
  std::map<Api, std::vector<std::string>> benchmarks;  ///< Those selected.
  std::string browser;                                 ///< Its name and major version, if the device is one.

  [[nodiscard]] std::string name() const { return contexts.front().renderer; }
  [[nodiscard]] bool is_software() const { return contexts.front().software; }
};

/// The devices that `settings.device` names. Throws NoContext with the likely remedy, and InputError for a name that
/// fits no device or several.
std::vector<Device> find_devices(const Settings& settings);

/// The same, for a command that cannot take "all".
Device find_one_device(const Settings& settings);

}  // namespace glproof::runner
