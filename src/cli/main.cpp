#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

#include "cli/ab_sides.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "core/base/text.hpp"
#include "host/native/system/platform.hpp"

namespace {

int run_command(int argc, char** argv) {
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
    std::ostringstream help;
    const int status = app.exit(error, help);
    cli::print_now(help.str());
    return status == 0 ? exit_status::done : exit_status::bad_input;
  }
  return exit_status::done;
}

}  // namespace

int main(int argc, char** argv) try {
  if (glproof::cli::is_side_of_ab()) glproof::platform::end_with_reader();
  const int status = run_command(argc, argv);
  glproof::cli::finish_printing();
  return status;
} catch (const std::exception& error) {
  fmt::print(stderr, "glproof: {}\n", glproof::printable(error.what()));
  return glproof::exit_status_for(error);
}
