#include "host/native/runner/system.hpp"

#include <uv.h>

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

}  // namespace glproof::runner
