#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glproof::runner {

struct Command {
  std::vector<std::string> words;
  std::vector<std::string> environment;  ///< NAME=VALUE, over this process's.
  /// The child is killed if it prints no line for so long. Whoever is handed the lines may change this meanwhile.
  std::optional<std::chrono::duration<double>> patience;
  bool clears_up = false;  ///< It is then asked to end, and not killed.
};

struct Ending {
  enum class Cause { exited, died, timed_out, interrupted };
  Cause cause = Cause::exited;
  int code = 0;        ///< The exit status.
  std::string death;   ///< What it died of.
  std::string errors;  ///< The end of its standard error, without the last newline.

  [[nodiscard]] bool is_clean() const { return cause == Cause::exited && code == 0; }
};

/// Runs a child to its end, and hands over each line of its standard output. Throws InputError if it cannot start.
Ending run_child(const Command& command, const std::function<void(std::string_view)>& on_line = {});

/// From now on Ctrl-C, SIGTERM and SIGHUP end every child, and not this process.
void catch_interrupts();
bool is_interrupted();

/// As Ctrl-C does.
void interrupt();

/// An executable that is installed beside this one.
std::filesystem::path sibling_executable(const std::string& name);

}  // namespace glproof::runner
