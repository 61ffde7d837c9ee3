#include "engine/harness/session.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/gl/state.hpp"
#include "host/native/backend/backend.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::harness {

Printer claim_standard_output() {
  std::FILE* events = ::fdopen(::dup(STDOUT_FILENO), "w");
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return [events](const protocol::Event& event) {
    std::fputs(protocol::to_line(event).c_str(), events);
    std::fflush(events);
  };
}

std::vector<std::string> Session::plan(std::vector<std::string> names) {
  if (const auto last = std::ranges::find(names, options_.after); last != names.end())
    names.erase(names.begin(), last + 1);
  if (const auto last = std::ranges::find(names, options_.until); last != names.end())
    names.erase(last + 1, names.end());
  print_(protocol::Plan{names});
  return work().list ? std::vector<std::string>() : names;
}

template <class Result>
void Session::finish_any(const std::string& name, Result result) {
  const bool lost = driver_.is_lost();
  if (lost) result = {{report::Status::crash, "the context was lost, or ran out of memory"}};
  std::vector<std::string> messages = driver_.take_messages();
  if (report::is_fault(result.status)) result.debug_messages = std::move(messages);
  print_(protocol::Named<Result>{name, std::move(result)});
  if (lost) std::_Exit(exit_status::no_context);  // Tearing down a lost context can hang.
  gl::reset_state(driver_);
}

void Session::finish(const std::string& name, report::Check result) { finish_any(name, std::move(result)); }
void Session::finish(const std::string& name, report::Benchmark result) { finish_any(name, std::move(result)); }

int run_sessions(const protocol::ChildOptions& options, gl::Purpose purpose, const Printer& print,
                 const std::function<void(Session&)>& body) try {
  if (options.supervised) platform::run_unattended();
  std::unique_ptr<native::Backend> backend;
  std::string failure;
  bool any_context = false;
  for (const Api api : options.work.apis) {
    try {
      if (!backend) {
        backend = native::open_backend(options.work.driver);
        print(backend->count_devices());
      }
      gl::Driver driver(native::open_context(*backend, options.device, api, purpose), api, purpose);
      any_context = true;
      print(driver.description());
      Session session(options, driver, print);
      body(session);
    } catch (const NoContext& error) {
      failure = error.what();
      print(protocol::Missing{api, failure});
    }
  }
  if (any_context) return exit_status::done;
  fmt::print(stderr, "no usable GL context: {}\n", printable(failure));
  return exit_status::no_context;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", printable(error.what()));
  return exit_status::bad_input;
}

}  // namespace glproof::harness
