// glproof-case. Its checks are the files that its options name.
#include "host/native/session/session.hpp"
#include "probes/case/checks.hpp"

int main(int argc, char** argv) {
  using namespace glproof;
  const protocol::ChildOptions options =
      protocol::parse_child_options(argc, argv, "The checks of `glproof probe --case`. Prints one JSON line an event.");
  const engine::Checks checks = probes::users_case_checks(options.work.cases.found);
  return native::run_sessions(options, gl::Purpose::checking, native::claim_standard_output(),
                              [&](native::Session& session) { session.run(checks); });
}
