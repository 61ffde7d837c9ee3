#include "core/report/repeat.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"

namespace glproof::report {

std::string repeat_command(const Report& report, const Context& context, const std::string& name) {
  const char* subcommand = is_users_shader(name)               ? "shader FILE OPTIONS"
                           : context.benchmarks.contains(name) ? "bench"
                                                               : "probe";
  std::string command =
      fmt::format("glproof {} --api {} --filter {}", subcommand, name_of(context.api), shell_word(name));
  if (report.selection && report.selection->backend == "glfw") command += " --backend glfw";
  if (report.selection && report.selection->device) command += fmt::format(" --device {}", *report.selection->device);
  return command;
}

}  // namespace glproof::report
