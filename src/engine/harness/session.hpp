#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/gl/driver.hpp"
#include "host/native/protocol/events.hpp"
#include "host/native/protocol/options.hpp"

namespace glproof::harness {

/// Where a child's events go.
using Printer = std::function<void(const protocol::Event&)>;

/// Prints each event as a line on standard output, and sends there nothing else: whatever else the process prints,
/// a driver included, goes to standard error from now on.
Printer claim_standard_output();

/// One context of a probe or of the benchmark, and the results that it owes.
class Session {
 public:
  Session(const protocol::ChildOptions& options, gl::Driver& driver, const Printer& print)
      : options_(options), driver_(driver), print_(print) {}

  [[nodiscard]] const protocol::Work& work() const { return options_.work; }
  [[nodiscard]] const gl::Driver& driver() const { return driver_; }

  /// Announces the results, which must then come in this order. Returns those to run now: none for --list, and on a
  /// resumed run only the later ones. So `names` must not depend on what earlier results were.
  std::vector<std::string> plan(std::vector<std::string> names);

  /// Prints a result, with the driver's debug messages if it is a fault, and resets the GL state. If the context was
  /// lost, the result is `crash` and the process ends, so that the runner resumes in a new one.
  void finish(const std::string& name, report::Check result);
  void finish(const std::string& name, report::Benchmark result);

  /// Restarts the runner's time-out, for a long benchmark that is making progress.
  void alive() const { print_(protocol::Alive{}); }

 private:
  template <class Result>
  void finish_any(const std::string& name, Result result);

  const protocol::ChildOptions& options_;
  gl::Driver& driver_;
  const Printer& print_;
};

/// Opens each API that the options name, and calls `body` in it. Returns the exit status.
int run_sessions(const protocol::ChildOptions& options, gl::Purpose purpose, const Printer& print,
                 const std::function<void(Session&)>& body);

}  // namespace glproof::harness
