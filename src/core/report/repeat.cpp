#include "core/report/repeat.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/report/driver_variables.hpp"
#include "core/report/users_case.hpp"
#include "core/report/users_shader.hpp"

namespace glproof::report {

std::string repeat_command(const Report& report, const Context& context, const std::string& name) {
  const Selection asked = report.selection.value_or(Selection{});
  std::string subcommand = context.benchmarks.contains(name) ? "bench" : "probe";
  if (is_users_case(name)) subcommand += " --case FILE";
  if (is_users_shader(name)) {
    subcommand = asked.shader.empty() ? "shader FILE OPTIONS" : "shader";  // Reports of 0.2.0 do not say.
    for (const std::string& word : asked.shader) subcommand += ' ' + shell_word(word);
  }
  std::string command =
      fmt::format("glproof {} --api {} --filter {}", subcommand, name_of(context.api), shell_word(name));
  if (is_web(context.api))
    command += report.system.browser.starts_with("Firefox") ? " --browser firefox" : " --browser chromium";
  for (const std::string& flag : asked.browser_flags) command += ' ' + shell_word("--browser-flag=" + flag);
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
