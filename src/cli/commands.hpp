#pragma once

#include <CLI/CLI.hpp>

#include "cli/commands_gate.hpp"
#include "cli/commands_site.hpp"

namespace glproof::cli {

void add_run(CLI::App& app);
void add_devices(CLI::App& app);
void add_explain(CLI::App& app);

/// Every subcommand, in the order of `--help`. Each is the file of its name.
inline void add_commands(CLI::App& app) {
  add_run(app);
  add_devices(app);
  add_explain(app);
  add_site_commands(app);
  add_gate_commands(app);
}

}  // namespace glproof::cli
