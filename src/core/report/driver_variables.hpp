#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace glproof::report {

/// An environment variable that decides which driver answers, or what it offers.
struct DriverVariable {
  enum class Kind {
    library_places,  ///< Files or folders, from which a library should be loaded.
    driver_files,    ///< Files or folders that name a driver.
    driver_name,
    setting
  };

  std::string_view name;
  Kind kind;

  [[nodiscard]] constexpr bool holds_paths() const {
    return kind == Kind::library_places || kind == Kind::driver_files;
  }
};

inline constexpr auto driver_variables = [] {
  using enum DriverVariable::Kind;
  return std::to_array<DriverVariable>({{"LD_LIBRARY_PATH", library_places},
                                        {"LD_PRELOAD", library_places},
                                        {"LIBGL_DRIVERS_PATH", library_places},
                                        {"__EGL_VENDOR_LIBRARY_FILENAMES", driver_files},
                                        {"__EGL_VENDOR_LIBRARY_DIRS", driver_files},
                                        {"VK_ICD_FILENAMES", driver_files},
                                        {"VK_DRIVER_FILES", driver_files},
                                        {"GALLIUM_DRIVER", driver_name},
                                        {"MESA_LOADER_DRIVER_OVERRIDE", driver_name},
                                        {"__GLX_VENDOR_LIBRARY_NAME", driver_name},
                                        {"LIBGL_ALWAYS_SOFTWARE", setting},
                                        {"DRI_PRIME", setting},
                                        {"__NV_PRIME_RENDER_OFFLOAD", setting},
                                        {"MESA_GL_VERSION_OVERRIDE", setting},
                                        {"MESA_GLES_VERSION_OVERRIDE", setting},
                                        {"MESA_GLSL_VERSION_OVERRIDE", setting},
                                        {"MESA_EXTENSION_OVERRIDE", setting},
                                        {"MESA_EXTENSION_MAX_YEAR", setting}});
}();

/// Null for any other variable.
constexpr const DriverVariable* find_driver_variable(std::string_view name) {
  const auto* const found = std::ranges::find(driver_variables, name, &DriverVariable::name);
  return found == driver_variables.end() ? nullptr : found;
}

}  // namespace glproof::report
