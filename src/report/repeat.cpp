#include "report/repeat.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace glproof::report {

std::string repeat_command(const Report& report, const Context& context, const std::string& name) {
  std::string command =
      fmt::format("glproof {} --api {} --filter {}", context.benchmarks.contains(name) ? "bench" : "probe",
                  name_of(context.api), shell_word(name));
  if (report.selection && report.selection->backend == "glfw") command += " --backend glfw";
  if (report.selection && report.selection->device) command += fmt::format(" --device {}", *report.selection->device);
  return command;
}

}  // namespace glproof::report
