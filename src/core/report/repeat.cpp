#include "core/report/repeat.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/report/driver_variables.hpp"
#include "core/report/users_shader.hpp"

namespace glproof::report {

std::string repeat_command(const Report& report, const Context& context, const std::string& name) {
  const char* subcommand = is_users_shader(name)               ? "shader FILE OPTIONS"
                           : context.benchmarks.contains(name) ? "bench"
                                                               : "probe";
  std::string command =
      fmt::format("glproof {} --api {} --filter {}", subcommand, name_of(context.api), shell_word(name));
  const Selection asked = report.selection.value_or(Selection{});
  if (asked.backend == "glfw") command += " --backend glfw";
  if (asked.device) command += fmt::format(" --device {}", *asked.device);
  if (!asked.egl_library.empty()) command += " --egl-library " + shell_word(asked.egl_library);
  for (const auto& [variable, value] : asked.environment) {
    if (find_driver_variable(variable) != nullptr)
      command += " --env " + shell_word(fmt::format("{}={}", variable, value));
  }
  return command;
}

}  // namespace glproof::report
