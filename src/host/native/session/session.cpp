#include "host/native/session/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/check/judge.hpp"
#include "engine/run/plan.hpp"
#include "host/native/backend/backend.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::native {
namespace {

int open_each_api(const protocol::ChildOptions& options, gl::Purpose purpose, engine::Host& host,
                  const std::function<void(Session&)>& body) {
  std::unique_ptr<Backend> backend;
  std::string failure;
  bool any_context = false;
  for (const Api api : options.work.apis) {
    try {
      if (!backend) {
        backend = open_backend(options.work.driver);
        host.emit(backend->count_devices());
      }
      gl::Driver driver(open_context(*backend, options.device, api, purpose), api, purpose);
      any_context = true;
      host.emit(driver.description());
      Session session(options, driver, host);
      body(session);
    } catch (const NoContext& error) {
      failure = error.what();
      host.emit(engine::Missing{api, failure});
    }
  }
  if (any_context) return exit_status::done;
  fmt::print(stderr, "no usable GL context: {}\n", printable(failure));
  return exit_status::no_context;
}

int give_up(engine::Host& host, const engine::Failure& failure) try {
  fmt::print(stderr, "{}\n", printable(failure.message));
  host.emit(failure);
  return failure.is_bad_input ? exit_status::bad_input : exit_status::own_error;
} catch (const std::exception&) {
  return exit_status::bad_input;  // The output is what cannot be written.
}

}  // namespace

std::vector<std::string> Session::plan(std::vector<std::string> names) {
  names = engine::part_of(std::move(names), options_.after, options_.until);
  host().emit(engine::Plan{names});
  return work().list ? std::vector<std::string>() : names;
}

void Session::run(const engine::Checks& checks) {
  std::vector<std::string> names;
  for (const engine::Check& check : checks) {
    if (work().selects(check.name())) names.push_back(check.name());
  }
  auto next = checks.begin();
  for (const std::string& name : plan(names)) {
    next = std::ranges::find(next, checks.end(), name, &engine::Check::name);
    finish(name, judge(*next, gpu_));
  }
}

void Session::abandon() { std::_Exit(exit_status::no_context); }  // Tearing down a lost context can hang.

int run_sessions(const protocol::ChildOptions& options, gl::Purpose purpose, const Printer& print,
                 const std::function<void(Session&)>& body) {
  if (options.supervised) platform::run_unattended();
  NativeHost host(print);
  try {
    return open_each_api(options, purpose, host, body);
  } catch (const InputError& error) {
    return give_up(host, {error.what(), true});
  } catch (const std::exception& error) {
    return give_up(host, {error.what(), false});
  } catch (...) {
    return give_up(host, {"an exception of an unknown type", false});
  }
}

int run_probe(int argc, char** argv, const engine::Probe& probe) {
  const protocol::ChildOptions options = protocol::parse_child_options(
      argc, argv, fmt::format("glproof's {} checks. Prints one JSON line an event.", probe.name));
  return run_sessions(options, gl::Purpose::checking, claim_standard_output(),
                      [&](Session& session) { session.run(probe.checks); });
}

}  // namespace glproof::native
