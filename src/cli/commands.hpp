#pragma once

#include <CLI/CLI.hpp>
#include <array>

namespace glproof::cli {

// Each is in the file of its name.
void add_run(CLI::App& app);
void add_web(CLI::App& app);
void add_devices(CLI::App& app);
void add_explain(CLI::App& app);
void add_cases(CLI::App& app);
void add_show(CLI::App& app);
void add_shader(CLI::App& app);
void add_audit(CLI::App& app);
void add_matrix(CLI::App& app);
void add_import(CLI::App& app);
void add_query(CLI::App& app);
void add_check(CLI::App& app);
void add_compare(CLI::App& app);
void add_ab(CLI::App& app);
void add_history(CLI::App& app);
void add_export(CLI::App& app);
void add_validate(CLI::App& app);
void add_submit(CLI::App& app);
void add_serve(CLI::App& app);

/// In the order of `--help`.
inline constexpr std::array commands{add_run,    add_web,      add_devices, add_explain, add_cases,
                                     add_show,   add_shader,   add_audit,   add_matrix,  add_import,
                                     add_query,  add_check,    add_compare, add_ab,      add_history,
                                     add_export, add_validate, add_submit,  add_serve};

}  // namespace glproof::cli
