// glproof-shader. Its checks depend on its options.
#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/session/session.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "probes/shader/checks.hpp"

int main(int argc, char** argv) try {
  using namespace glproof;
  protocol::ChildOptions options =
      protocol::parse_child_options(argc, argv, "The checks of `glproof shader`. Prints one JSON line an event.");
  if (options.work.scene.shader.empty()) throw InputError("give --shader FILE");
  native::load_any_shader(options.work.scene);
  return native::run_sessions(
      options, gl::Purpose::checking, native::claim_standard_output(),
      [&](native::Session& session) { session.run(probes::users_shader_checks(options.work.scene)); });
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", glproof::printable(error.what()));
  return glproof::exit_status_for(error);
}
