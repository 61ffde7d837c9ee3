#include <fmt/format.h>
#include <openssl/sha.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>
#include <thread>

#include "host/native/system/platform.hpp"

/// For the tarball's static libstdc++, whose one call to arc4random would shut out glibc 2.35.
extern "C" std::uint32_t __wrap_arc4random() {
  std::uint32_t bits = 0;
  return ::getentropy(&bits, sizeof bits) == 0 ? bits : 0;
}

namespace glproof::platform {

Conventions conventions() {
  return {.egl_library = "libEGL.so.1",
          .glfw_library = "libglfw.so.3",
          .has_egl = true,
          .syncs_folders = true,
          .path_separator = ':'};
}

std::string system_name() {
  std::map<std::string, std::string> values{{"NAME", "Linux"}};
  std::ifstream file("/etc/os-release");
  for (std::string line, key; std::getline(file, line);) {
    std::istringstream words(line);
    if (std::getline(words, key, '=')) words >> std::quoted(values[key]);
  }
  return values["VERSION_ID"].empty() ? values["NAME"] : values["NAME"] + ' ' + values["VERSION_ID"];
}

void prepare_terminal() {}

void survive_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

void on_interrupt(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, handler) == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);  // Under nohup.
  }
}

void run_unattended() { ::prctl(PR_SET_PDEATHSIG, SIGKILL); }

void interrupt_when_orphaned() { ::prctl(PR_SET_PDEATHSIG, SIGTERM); }

void adopt_descendants() { ::prctl(PR_SET_CHILD_SUBREAPER, 1); }

// Each round kills the children, which makes their own children the next round's. See stat in proc(5).
void end_descendants() {
  do {
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", unreadable)) {
      std::string stat;
      std::getline(std::ifstream(entry.path() / "stat"), stat);
      char state = 0;
      pid_t parent = 0;
      std::istringstream(stat.substr(stat.rfind(')') + 1)) >> state >> parent;
      if (parent == ::getpid()) ::kill(std::stoi(stat), SIGKILL);
    }
  } while (::wait(nullptr) > 0 || errno == EINTR);
}

void end_with_reader() {
  std::thread([] {
    pollfd output{.fd = STDOUT_FILENO};  // A hang-up is reported without being asked for.
    while (::poll(&output, 1, -1) < 1) continue;
    std::raise(SIGKILL);
  }).detach();
}

// See LD_DEBUG in ld.so(8). Each process writes a file of its own.
std::vector<std::string> library_logging(const std::filesystem::path& folder) {
  return {"LD_DEBUG=libs", "LD_DEBUG_OUTPUT=" + (folder / "log").string()};
}

std::set<std::filesystem::path> logged_libraries(const std::filesystem::path& folder) {
  constexpr std::string_view mark = "calling init: ";
  std::set<std::filesystem::path> libraries;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream log(entry.path());
    for (std::string line; std::getline(log, line);) {
      const std::size_t found = line.find(mark);
      if (found == std::string::npos || found + mark.size() == line.size()) continue;
      libraries.insert(std::filesystem::absolute(line.substr(found + mark.size())));
    }
  }
  return libraries;
}

std::string cause_of_death(std::int64_t /*status*/, int signal) {
  return signal == 0 ? "" : fmt::format("signal {} ({})", signal, ::strsignal(signal));
}

std::array<unsigned char, 32> sha256(std::string_view bytes) {
  std::array<unsigned char, 32> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return digest;
}

}  // namespace glproof::platform
