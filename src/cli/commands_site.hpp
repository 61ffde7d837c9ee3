#pragma once

#include <CLI/CLI.hpp>

namespace glproof::cli {

void add_matrix(CLI::App& app);
void add_import(CLI::App& app);
void add_query(CLI::App& app);
void add_check(CLI::App& app);

inline void add_site_commands(CLI::App& app) {
  add_matrix(app);
  add_import(app);
  add_query(app);
  add_check(app);
}

}  // namespace glproof::cli
