#include <fmt/format.h>
#include <uv.h>
// After uv.h, which includes windows.h.
#include <bcrypt.h>

#include <codecvt>
#include <csignal>

#include "host/native/system/platform.hpp"

/// GCC 12.2 writes a path's string as UTF-8, but reads one through the C locale's codecvt, which garbles all but ASCII.
/// The linker sends that codecvt's `do_in` here.
extern "C" std::codecvt_base::result GLPROOF_WIDEN(const void* /*self*/, std::mbstate_t& state, const char* from,
                                                   const char* from_end, const char*& from_next, wchar_t* to,
                                                   wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}

namespace glproof::platform {
namespace {

void (*interrupt_handler)(int) = nullptr;

}  // namespace

Conventions conventions() { return {".exe", "libEGL.dll", "glfw3.dll", false, false, ';'}; }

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

// That job sees to these as well.
void interrupt_when_orphaned() {}
void adopt_descendants() {}
void end_descendants() {}
void end_with_reader() {}

std::vector<std::string> library_logging(const std::filesystem::path& /*folder*/) { return {}; }

std::set<std::filesystem::path> logged_libraries(const std::filesystem::path& /*folder*/) { return {}; }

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
