#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <map>

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/render.hpp"
#include "cli/outputs.hpp"

// What `compare`, `ab` and `history` share.
namespace glproof::cli {

struct GateOptions {
  gate::Policy policy;
  gate::Format format = gate::Format::text;
  std::map<gate::Format, std::filesystem::path> files;
  std::filesystem::path known_failures_file;
};

void add_criteria_options(CLI::App& command, stats::Criteria& criteria);
void add_gate_options(CLI::App& command, GateOptions& options);

/// `require_safe_output` for each file that was asked for.
void require_safe_outputs(const GateOptions& options, Paths inputs);

/// Prints the comparison, writes the files asked for, and returns the exit status.
int conclude(const gate::Comparison& comparison, const GateOptions& options);

}  // namespace glproof::cli
