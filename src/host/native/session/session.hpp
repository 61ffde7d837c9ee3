#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/check/check.hpp"
#include "engine/check/gpu.hpp"
#include "host/native/protocol/options.hpp"
#include "host/native/session/native_host.hpp"

namespace glproof::native {

/// One context of a probe or of the benchmark, and the results that it owes.
class Session {
 public:
  Session(const protocol::ChildOptions& options, gl::Driver& driver, engine::Host& host)
      : options_(options), gpu_(driver, host) {
    gpu_.follows_crash = options.follows_crash;
  }

  [[nodiscard]] const protocol::Work& work() const { return options_.work; }
  [[nodiscard]] const gl::Driver& driver() const { return gpu_.driver; }
  engine::Host& host() { return gpu_.host; }
  engine::Gpu& gpu() { return gpu_; }

  /// Announces the results, which must then come in this order. Returns those to run now: none for --list, and on a
  /// resumed run only the later ones. So `names` must not depend on what earlier results were.
  std::vector<std::string> plan(std::vector<std::string> names);

  /// Prints a result. If the context was lost, the process then ends, so that the runner resumes in a new one.
  template <class Result>
  void finish(const std::string& name, const Result& result) {
    host().emit(engine::Named<Result>{name, result});
    if (result.status == report::Status::crash) abandon();
  }

  /// Plans, judges and prints those of the checks that the options select.
  void run(const engine::Checks& checks);

 private:
  [[noreturn]] static void abandon();

  const protocol::ChildOptions& options_;
  engine::Gpu gpu_;
};

/// Opens each API that the options name, and calls `body` in it. Returns the exit status. What `body` throws is
/// glproof's own error, and is printed as that.
int run_sessions(const protocol::ChildOptions& options, gl::Purpose purpose, const Printer& print,
                 const std::function<void(Session&)>& body);

/// The `main` of a probe.
int run_probe(int argc, char** argv, const engine::Probe& probe);

}  // namespace glproof::native
