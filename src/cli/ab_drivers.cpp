#include "cli/ab_drivers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/base/text.hpp"
#include "core/report/driver_variables.hpp"
#include "host/native/system/files.hpp"

namespace glproof::cli {
namespace {

using VariableKind = report::DriverVariable::Kind;

struct DriverSetting {
  const report::DriverVariable* variable;
  std::string value;
};

/// Those of a side's settings that choose a driver, and that the other side does not share.
std::vector<DriverSetting> own_choices(const LoadedDriver& side, const LoadedDriver& other) {
  std::vector<DriverSetting> choices;
  for (const std::string& setting : side.environment) {
    const std::size_t equals = setting.find('=');
    const report::DriverVariable* variable = report::find_driver_variable(setting.substr(0, equals));
    if (variable != nullptr && variable->kind != VariableKind::setting &&
        std::ranges::count(other.environment, setting) == 0) {
      choices.push_back({variable, setting.substr(equals + 1)});
    }
  }
  return choices;
}

/// The places that only this side names: both may end in the same inherited ones.
std::set<std::string> own_places(const DriverSetting& choice, const std::vector<DriverSetting>& others) {
  const auto split = [](const std::string& list) {
    std::set<std::string> places;
    std::istringstream stream(list);
    for (std::string place; std::getline(stream, place, ':');) places.insert(place);
    places.erase("");
    return places;
  };
  std::set<std::string> places = split(choice.value);
  for (const DriverSetting& other : others) {
    if (other.variable != choice.variable) continue;
    for (const std::string& shared : split(other.value)) places.erase(shared);
  }
  return places;
}

bool has_loaded_from(const LoadedDriver& side, const std::filesystem::path& place) {
  return std::ranges::any_of(side.libraries, [&](const std::filesystem::path& library) {
    return library.filename() == place || is_inside(library, place) || is_inside(library.parent_path(), place);
  });
}

std::set<std::filesystem::path> real_libraries(const LoadedDriver& side) {
  std::set<std::filesystem::path> files;
  for (const std::filesystem::path& library : side.libraries) files.insert(weakly_canonical(library));
  return files;
}

}  // namespace

std::string names_of_driver(const report::Report& report) {
  std::string names;
  for (const report::Context& context : report.contexts) names += context.renderer + context.version;
  return names;
}

std::vector<std::string> doubts_on_drivers(const LoadedDriver& base, const LoadedDriver& candidate) {
  if (base.libraries.empty() || candidate.libraries.empty()) return {};
  const std::vector<DriverSetting> base_choices = own_choices(base, candidate),
                                   new_choices = own_choices(candidate, base);
  std::vector<std::string> doubts;
  const auto look_at = [&](std::string_view name, const LoadedDriver& side, const auto& choices, const auto& others) {
    for (const DriverSetting& choice : choices) {
      if (choice.variable->kind != VariableKind::library_places) continue;
      const std::set<std::string> places = own_places(choice, others);
      if (places.empty() ||
          std::ranges::any_of(places, [&](const auto& place) { return has_loaded_from(side, place); }))
        continue;
      doubts.push_back(
          printable(fmt::format("The {} side loaded no library from {}={}, so it did not run the driver that was "
                                "meant. The path of that driver's libraries would decide.",
                                name, choice.variable->name, choice.value)));
    }
  };
  look_at("base", base, base_choices, new_choices);
  look_at("new", candidate, new_choices, base_choices);
  const bool should_differ = !base_choices.empty() || !new_choices.empty() || base.egl_library != candidate.egl_library;
  if (should_differ && base.names == candidate.names && real_libraries(base) == real_libraries(candidate)) {
    doubts.emplace_back(
        "Both sides loaded the same driver, though they were given different ones, so it was timed against itself.");
  }
  return doubts;
}

}  // namespace glproof::cli
