#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/run/event_lines.hpp"
#include "host/native/child/child.hpp"
#include "host/native/protocol/options.hpp"

namespace glproof::runner {

/// One executable in one context.
struct Job {
  std::string executable;  ///< Such as "glproof-fbo".
  protocol::ChildOptions options;
  double timeout_seconds;
  std::vector<std::string> names;  ///< The results that it owes, in order.
};

/// Runs a job's child once. Throws InputError or OwnError if the child gave up for a reason that is not the driver's.
Ending run_once(const Job& job, const std::function<void(engine::Event)>& on_event);

/// How a child ended, in words that hold nothing about this machine.
std::string describe(const Ending& ending);

/// Gives `on_result` one result for each of the job's names, unless interrupted. The one that a child died or hung in
/// is `crash` or `timeout`, and a new child takes up the rest. Throws as `run_once` does. For report::Check and
/// report::Benchmark.
template <class Result>
void supervise(Job job, const std::function<void(engine::Named<Result>)>& on_result);

}  // namespace glproof::runner
