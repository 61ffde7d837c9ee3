// glproof-shader. Its checks depend on its options.
#include "host/native/session/session.hpp"
#include "probes/shader/checks.hpp"

int main(int argc, char** argv) {
  using namespace glproof;
  const protocol::ChildOptions options =
      protocol::parse_child_options(argc, argv, "The checks of `glproof shader`. Prints one JSON line an event.");
  return native::run_sessions(
      options, gl::Purpose::checking, native::claim_standard_output(),
      [&](native::Session& session) { session.run(probes::users_shader_checks(options.work.scene)); });
}
