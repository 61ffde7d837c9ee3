#pragma once

#include <CLI/CLI.hpp>

namespace glproof::cli {

inline void add_gate_commands([[maybe_unused]] CLI::App& app) {}

}  // namespace glproof::cli
