#include "engine/harness/probe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/check/gpu.hpp"
#include "engine/check/judge.hpp"
#include "engine/harness/session.hpp"

namespace glproof::harness {

int run_probe(int argc, char** argv, const engine::Probe& probe) {
  const protocol::ChildOptions options = protocol::parse_child_options(
      argc, argv, fmt::format("glproof's {} checks. Prints one JSON line an event.", probe.name));
  std::vector<std::string> names;
  for (const engine::Check& check : probe.checks) {
    if (options.work.selects(check.name())) names.push_back(check.name());
  }
  return run_sessions(options, gl::Purpose::checking, claim_standard_output(), [&](Session& session) {
    engine::Gpu gpu(session.driver());
    for (const std::string& name : session.plan(names))
      session.finish(name, judge(*std::ranges::find(probe.checks, name, &engine::Check::name), gpu));
  });
}

}  // namespace glproof::harness
