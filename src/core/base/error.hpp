#pragma once

#include <stdexcept>

namespace glproof {

/// The exit statuses of every glproof executable.
namespace exit_status {
inline constexpr int done = 0;
inline constexpr int gate_failed = 1;
inline constexpr int bad_input = 2;
inline constexpr int no_context = 3;
inline constexpr int undecided = 4;
inline constexpr int own_error = 70;  ///< As EX_SOFTWARE.
inline constexpr int interrupted = 130;
}  // namespace exit_status

/// Bad usage, or a file that cannot be read or written. The message names the file and the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// No usable GL context. The message gives the cause.
struct NoContext : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A fault in glproof itself, which must never pass for a verdict on a driver.
struct OwnError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Ctrl-C, where there is nothing to save.
struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

inline int exit_status_for(const std::exception& error) {
  if (dynamic_cast<const Interrupted*>(&error) != nullptr) return exit_status::interrupted;
  if (dynamic_cast<const OwnError*>(&error) != nullptr) return exit_status::own_error;
  return dynamic_cast<const NoContext*>(&error) != nullptr ? exit_status::no_context : exit_status::bad_input;
}

}  // namespace glproof
