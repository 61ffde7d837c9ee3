#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "core/report/report.hpp"

// A mistyped path does not stop a program: it gets the system's driver, and `ab` would time that against itself.
namespace glproof::cli {

/// What a side asked for, and what it got.
struct LoadedDriver {
  std::vector<std::string> environment;  ///< NAME=VALUE
  std::string egl_library;
  std::set<std::filesystem::path> libraries;  ///< Empty if that is not known.
  std::string names;                          ///< From `names_of_driver`.
};

/// The renderer and the version of each context.
std::string names_of_driver(const report::Report& report);

/// Each with what would decide.
std::vector<std::string> doubts_on_drivers(const LoadedDriver& base, const LoadedDriver& candidate);

}  // namespace glproof::cli
