#pragma once

#include <CLI/CLI.hpp>

namespace glproof::cli {

void add_compare(CLI::App& app);
void add_ab(CLI::App& app);
void add_history(CLI::App& app);
void add_export(CLI::App& app);

inline void add_gate_commands(CLI::App& app) {
  add_compare(app);
  add_ab(app);
  add_history(app);
  add_export(app);
}

}  // namespace glproof::cli
