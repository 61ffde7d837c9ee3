#include <fmt/format.h>
#include <uv.h>
// After uv.h, which includes windows.h.
#include <bcrypt.h>

#include <csignal>

#include "platform/platform.hpp"

namespace glproof::platform {
namespace {

void (*interrupt_handler)(int) = nullptr;

}  // namespace

Conventions conventions() { return {".exe", "libEGL.dll", "glfw3.dll", false, false}; }

std::string system_name() {
  uv_utsname_t names{};
  uv_os_uname(&names);
  const bool is_wine = GetProcAddress(GetModuleHandleA("ntdll.dll"), "wine_get_version") != nullptr;
  return is_wine ? "Wine" : fmt::format("Windows {}", names.release);
}

void prepare_terminal() {
  SetConsoleOutputCP(CP_UTF8);
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(errors, &mode)) SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void survive_closed_pipes() {}

void on_interrupt(void (*handler)(int)) {
  interrupt_handler = handler;
  const auto on_event = [](DWORD /*event*/) -> BOOL {
    interrupt_handler(SIGINT);
    return TRUE;
  };
  SetConsoleCtrlHandler(on_event, TRUE);
}

// libuv has put this process in a job that ends with the parent.
void run_unattended() {
  SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl-C is the parent's to handle; here it would look like a crash.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* crash) -> LONG {
    return TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
  });
}

std::string cause_of_death(std::int64_t status, int /*signal*/) {
  constexpr std::int64_t first_exception = 0x80000000;
  return status < first_exception ? "" : fmt::format("exception {:#x}", status);
}

std::array<unsigned char, 32> sha256(std::string_view bytes) {
  static const BCRYPT_ALG_HANDLE algorithm = [] {
    BCRYPT_ALG_HANDLE opened = nullptr;
    BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    return opened;
  }();
  std::array<unsigned char, 32> digest{};
  auto* input = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
  if (BCryptHash(algorithm, nullptr, 0, input, bytes.size(), digest.data(), digest.size()) != 0) {
    throw std::runtime_error("Windows could not compute a SHA-256");
  }
  return digest;
}

}  // namespace glproof::platform
