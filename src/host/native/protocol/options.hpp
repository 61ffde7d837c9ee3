#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/report/report.hpp"
#include "host/native/protocol/case_option.hpp"
#include "host/native/protocol/scene_options.hpp"
#include "host/native/system/platform.hpp"

namespace CLI {
class App;
}

// The options that glproof hands on to its probes and to its benchmark.
namespace glproof::protocol {

enum class Backend { egl, glfw };

constexpr std::array<std::string_view, 2> names_of(Backend /*tag*/) { return {"egl", "glfw"}; }

/// Which driver to load.
struct DriverChoice {
  Backend backend = platform::conventions().has_egl ? Backend::egl : Backend::glfw;
  std::string egl_library;  ///< Empty for the system's.
  std::string browser;      ///< A name or a path. With one, the driver is that browser's WebGL.
  std::vector<std::string> browser_flags;
};

/// What to run, on any device.
struct Work {
  DriverChoice driver;
  std::vector<Api> apis{native_apis.begin(), native_apis.end()};
  std::vector<std::string> filters;
  bool list = false;                  ///< Name the results, and run nothing.
  bool full = false;                  ///< Benchmarks only: the whole sweep.
  report::ByName<std::int64_t> pins;  ///< Benchmarks only: settings to use in place of tuned ones.
  SceneOptions scene;                 ///< With a shader, its results take the place of all others.
  CaseFiles cases;

  /// Whether the filters select this result.
  [[nodiscard]] bool selects(const std::string& name) const;
};

struct ChildOptions {
  Work work;
  std::optional<int> device;  ///< Absent: the first that gives a context.
  std::string after, until;   ///< Only the results after the one, up to and including the other.
  bool supervised = false;    ///< End when the parent does.
  bool follows_crash = false;
  bool benchmarks = false;  ///< Only a browser does both kinds of work, and so needs to be told.
};

void add_driver_options(CLI::App& command, DriverChoice& driver);

/// Add these before the option for APIs, since a browser has others.
void add_browser_options(CLI::App& command, Work& work);

void add_api_option(CLI::App& command, Work& work);

/// The driver and browser options, --api, --filter and --list.
void add_work_options(CLI::App& command, Work& work);

/// --full and --pin.
void add_benchmark_options(CLI::App& command, Work& work);

/// The arguments that those functions read back as `work`, less the name and file of its scene.
std::vector<std::string> to_arguments(const Work& work);
std::vector<std::string> to_arguments(const ChildOptions& options);

/// Reads a child's command line. Exits after --help, and on bad usage.
ChildOptions parse_child_options(int argc, char** argv, const std::string& description);

}  // namespace glproof::protocol
