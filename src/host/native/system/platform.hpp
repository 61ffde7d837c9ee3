#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// All that differs between Linux and Windows.
namespace glproof::platform {

struct Conventions {
  std::string_view executable_suffix;
  const char* egl_library;
  const char* glfw_library;
  bool has_egl;         ///< Whether drivers come with EGL. If not, GLFW is the default backend.
  bool syncs_folders;   ///< Whether a renamed file needs, and allows, an fsync of its folder.
  char path_separator;  ///< Between the folders of PATH.
};

Conventions conventions();

/// Such as "Debian GNU/Linux 12" or "Windows 10.0.22631".
std::string system_name();

/// Makes the terminal show UTF-8 and obey escape sequences.
void prepare_terminal();

/// From now on, writing to a closed pipe is an error and not the end of the process.
void survive_closed_pipes();

/// Calls `handler` for Ctrl-C and for requests to end, in place of ending.
void on_interrupt(void (*handler)(int));

/// For a child: it ends when its parent does, and at once if it crashes, with no dialog or debugger.
void run_unattended();

/// For a child that must clear up: it is interrupted, and not killed, when its parent ends.
void interrupt_when_orphaned();

/// From now on, descendants whose own parents end become this process's children, for `end_descendants` to find.
void adopt_descendants();

/// Kills them all, and waits until they are gone.
void end_descendants();

/// Ends this process as soon as nobody reads its standard output any more. Unlike `run_unattended`, that also works
/// when a script stands between it and the process that waits for it.
void end_with_reader();

/// The settings, as NAME=VALUE, that make a program and its children log the libraries that they load into `folder`.
std::vector<std::string> library_logging(const std::filesystem::path& folder);

/// The libraries that were logged so, by the paths at which they were found. Empty where the system keeps no such log.
std::set<std::filesystem::path> logged_libraries(const std::filesystem::path& folder);

/// Such as "signal 11 (Segmentation fault)"; empty if the process chose to exit.
std::string cause_of_death(std::int64_t status, int signal);

std::array<unsigned char, 32> sha256(std::string_view bytes);

}  // namespace glproof::platform
