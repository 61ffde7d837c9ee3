#include "host/native/runner/supervisor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/base/error.hpp"

namespace glproof::runner {

namespace {

bool is_in_browser(const Job& job) { return !job.options.work.driver.browser.empty(); }

/// The user's time-out is for one check, and may be too short for a driver to start.
double seconds_to_start(const Job& job) { return std::max(job.timeout_seconds, is_in_browser(job) ? 60.0 : 20.0); }

/// The browser's runner is built apart, and one that is stale would be blamed for the results that it lacks.
void require_same_plan(const engine::Plan& plan, std::span<const std::string> owed) {
  if (std::ranges::equal(plan.names, owed)) return;
  throw InputError("the browser's runner is of another build of glproof; `ci/build-runner` makes it again");
}

}  // namespace

Ending run_once(const Job& job, const std::function<void(engine::Event)>& on_event) {
  using Seconds = std::chrono::duration<double>;
  Command command{.words = protocol::to_arguments(job.options),
                  .patience = Seconds(seconds_to_start(job)),
                  .clears_up = is_in_browser(job)};
  const std::string executable = is_in_browser(job) ? "glproof-browser" : job.executable;
  command.words.insert(command.words.begin(), sibling_executable(executable).string());
  std::optional<engine::Failure> failure;
  bool has_planned = false;
  Ending ending = run_child(command, [&](std::string_view line) {
    engine::Event event;
    try {
      event = engine::from_line(line);
    } catch (const InputError&) {
      return;  // A library that printed before the child could claim its standard output.
    }
    if (const auto* told = std::get_if<engine::Failure>(&event)) failure = *told;
    has_planned = has_planned || std::holds_alternative<engine::Plan>(event);
    if (has_planned) command.patience = Seconds(job.timeout_seconds);
    on_event(std::move(event));
  });
  if (failure) {
    const std::string message =
        fmt::format("{}: {}. This error is glproof's, and no verdict on the driver", executable, failure->message);
    if (failure->is_bad_input) throw InputError(message);
    throw OwnError(message);
  }
  const bool refused_options = ending.cause == Ending::Cause::exited && ending.code == exit_status::bad_input;
  if (refused_options && !has_planned) throw InputError(ending.errors);
  return ending;
}

std::string describe(const Ending& ending) {
  if (ending.cause == Ending::Cause::timed_out) return "no answer within the time-out";
  if (ending.cause == Ending::Cause::died) return "the process died of " + ending.death;
  return fmt::format("the process ended with status {}", ending.code);
}

template <class Result>
void supervise(Job job, const std::function<void(engine::Named<Result>)>& on_result) {
  constexpr int most_failed_starts = 2;
  std::size_t next = 0;
  int failed_starts = 0;
  while (next < job.names.size()) {
    bool started = false, reported_loss = false;
    const Ending ending = run_once(job, [&](engine::Event event) {
      const auto* plan = std::get_if<engine::Plan>(&event);
      started = started || plan != nullptr;
      if (plan != nullptr && is_in_browser(job)) require_same_plan(*plan, std::span(job.names).subspan(next));
      auto* named = std::get_if<engine::Named<Result>>(&event);
      if (named == nullptr || next == job.names.size() || named->name != job.names[next]) return;
      reported_loss = named->result.status == report::Status::crash;
      job.options.after = job.names[next++];
      on_result(std::move(*named));
    });
    if (ending.cause == Ending::Cause::interrupted) return;
    job.options.follows_crash = true;

    const auto blame_next = [&](const std::string& detail) {
      const auto status = ending.cause == Ending::Cause::timed_out ? report::Status::timeout : report::Status::crash;
      job.options.after = job.names[next++];
      on_result({job.options.after, Result{{status, detail}}});
    };
    const bool lost_browser = is_in_browser(job) && ending.cause == Ending::Cause::exited;
    const std::string cause = lost_browser ? "the browser ended, or gave no context" : describe(ending);
    failed_starts = started ? 0 : failed_starts + 1;
    if (failed_starts == most_failed_starts) {
      while (next < job.names.size()) blame_next("no fresh context could be made: " + cause);
    } else if (started && !reported_loss && next < job.names.size()) {
      blame_next(cause);
    }
  }
}

template void supervise(Job, const std::function<void(engine::Named<report::Check>)>&);
template void supervise(Job, const std::function<void(engine::Named<report::Benchmark>)>&);

}  // namespace glproof::runner
