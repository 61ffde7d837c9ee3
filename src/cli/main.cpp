#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "core/base/text.hpp"
#include "host/native/system/platform.hpp"

int main(int argc, char** argv) try {
  using namespace glproof;
  platform::prepare_terminal();
  CLI::App app("Tests what an OpenGL driver does, and how fast, against pixels computed on the CPU.", "glproof");
  app.set_version_flag("--version", "glproof " GLPROOF_VERSION);
  app.allow_windows_style_options(false);  // A path may start with a slash there too.
  app.require_subcommand(1);
  for (auto* add : cli::commands) add(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::RuntimeError& outcome) {
    return outcome.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_status::done : exit_status::bad_input;
  }
  return exit_status::done;
} catch (const std::exception& error) {
  fmt::print(stderr, "glproof: {}\n", glproof::printable(error.what()));
  return glproof::exit_status_for(error);
}
