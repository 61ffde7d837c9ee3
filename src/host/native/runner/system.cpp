#include "host/native/runner/system.hpp"

#include <uv.h>

#include <cstdlib>

#include "core/report/driver_variables.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::runner {

report::System describe_system() {
  uv_utsname_t kernel{};
  uv_os_uname(&kernel);
  report::System system{.os = platform::system_name(), .arch = kernel.machine};
  uv_cpu_info_t* cpus = nullptr;
  int count = 0;
  if (uv_cpu_info(&cpus, &count) == 0 && count > 0) system.cpu = cpus[0].model;
  uv_free_cpu_info(cpus, count);
  return system;
}

report::ByName<std::string> driver_environment() {
  report::ByName<std::string> environment;
  for (const report::DriverVariable& variable : report::driver_variables) {
    const std::string name(variable.name);
    if (const char* value = std::getenv(name.c_str()); value != nullptr && *value != 0) environment[name] = value;
  }
  return environment;
}

}  // namespace glproof::runner
