#include "runner/system.hpp"

#include <uv.h>

#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>

namespace glproof::runner {
namespace {

/// Such as "Debian GNU/Linux 12"; empty where there is no os-release file.
std::string distribution() {
  std::map<std::string, std::string> values;
  std::ifstream file("/etc/os-release");
  for (std::string line, key; std::getline(file, line);) {
    std::istringstream words(line);
    if (std::getline(words, key, '=')) words >> std::quoted(values[key]);
  }
  return values["VERSION_ID"].empty() ? values["NAME"] : values["NAME"] + ' ' + values["VERSION_ID"];
}

}  // namespace

report::System describe_system() {
  uv_utsname_t kernel{};
  uv_os_uname(&kernel);
  report::System system{.os = distribution(), .arch = kernel.machine};
  if (system.os.empty()) system.os = kernel.sysname;
  uv_cpu_info_t* cpus = nullptr;
  int count = 0;
  if (uv_cpu_info(&cpus, &count) == 0 && count > 0) system.cpu = cpus[0].model;
  uv_free_cpu_info(cpus, count);
  return system;
}

}  // namespace glproof::runner
