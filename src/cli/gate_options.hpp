#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <map>

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/render.hpp"

// What `compare`, `ab` and `history` share.
namespace glproof::cli {

struct GateOptions {
  gate::Policy policy;
  gate::Format format = gate::Format::text;
  std::map<gate::Format, std::filesystem::path> files;
};

void add_criteria_options(CLI::App& command, stats::Criteria& criteria);
void add_gate_options(CLI::App& command, GateOptions& options);

/// Prints the comparison, writes the files asked for, and returns the exit status.
int conclude(const gate::Comparison& comparison, const GateOptions& options);

}  // namespace glproof::cli
