#include "analysis/gate/runs.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/gate_options.hpp"

namespace glproof::cli {
namespace {

struct CompareOptions {
  std::filesystem::path base, candidate;
  GateOptions gate;
};

int run_compare(const CompareOptions& options) {
  const std::vector<report::Report> base = gate::load_runs({&options.base, 1});
  const std::vector<report::Report> candidate = gate::load_runs({&options.candidate, 1});
  return conclude(gate::compare(base, candidate, options.gate.policy), options.gate);
}

}  // namespace

void add_compare(CLI::App& app) {
  auto [command, options] = add_command(app, "compare", "Fail if results got slower or wrong", run_compare);
  command.add_option("BASE", options.base, "The baseline: a report, or a folder of repeated runs")->required();
  command.add_option("NEW", options.candidate, "The candidate, likewise")->required();
  add_gate_options(command, options.gate);
  command.add_flag("--verdicts-only", options.gate.policy.verdicts_only, "Leave speeds out")
      ->excludes("--fail-inconclusive");
}

}  // namespace glproof::cli
