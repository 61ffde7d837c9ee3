#include "host/native/runner/supervisor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"

namespace glproof::runner {

namespace {

/// The user's time-out is for one check, and may be too short for a driver to start.
double seconds_to_start(const Job& job) { return std::max(job.timeout_seconds, 20.0); }

}  // namespace

Ending run_once(const Job& job, const std::function<void(protocol::Event)>& on_event) {
  using Seconds = std::chrono::duration<double>;
  Command command{.words = protocol::to_arguments(job.options), .patience = Seconds(seconds_to_start(job))};
  command.words.insert(command.words.begin(), sibling_executable(job.executable).string());
  return run_child(command, [&](std::string_view line) {
    protocol::Event event;
    try {
      event = protocol::from_line(line);
    } catch (const InputError&) {
      return;  // A library that printed before the child could claim its standard output.
    }
    if (std::holds_alternative<protocol::Plan>(event)) command.patience = Seconds(job.timeout_seconds);
    on_event(std::move(event));
  });
}

std::string describe(const Ending& ending) {
  if (ending.cause == Ending::Cause::timed_out) return "no answer within the time-out";
  if (ending.cause == Ending::Cause::died) return "the process died of " + ending.death;
  return fmt::format("the process ended with status {}", ending.code);
}

template <class Result>
void supervise(Job job, const std::function<void(protocol::Named<Result>)>& on_result) {
  constexpr int most_failed_starts = 2;
  std::size_t next = 0;
  int failed_starts = 0;
  while (next < job.names.size()) {
    bool started = false, reported_loss = false;
    const Ending ending = run_once(job, [&](protocol::Event event) {
      started = started || std::holds_alternative<protocol::Plan>(event);
      auto* named = std::get_if<protocol::Named<Result>>(&event);
      if (named == nullptr || next == job.names.size() || named->name != job.names[next]) return;
      reported_loss = named->result.status == report::Status::crash;
      job.options.after = job.names[next++];
      on_result(std::move(*named));
    });
    if (ending.cause == Ending::Cause::interrupted) return;

    const auto blame_next = [&](const std::string& detail) {
      const auto status = ending.cause == Ending::Cause::timed_out ? report::Status::timeout : report::Status::crash;
      job.options.after = job.names[next++];
      on_result({job.options.after, Result{{status, detail}}});
    };
    const std::string cause = describe(ending);
    failed_starts = started ? 0 : failed_starts + 1;
    if (failed_starts == most_failed_starts) {
      while (next < job.names.size()) blame_next("no fresh context could be made: " + cause);
    } else if (started && !reported_loss && next < job.names.size()) {
      blame_next(cause);
    }
  }
}

template void supervise(Job, const std::function<void(protocol::Named<report::Check>)>&);
template void supervise(Job, const std::function<void(protocol::Named<report::Benchmark>)>&);

}  // namespace glproof::runner
