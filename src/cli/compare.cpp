#include "analysis/gate/baseline.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/gate_options.hpp"

namespace glproof::cli {
namespace {

struct CompareOptions {
  std::filesystem::path base, candidate;
  std::filesystem::path next_baseline;
  GateOptions gate;
};

int run_compare(const CompareOptions& options) {
  require_safe_outputs(options.gate, {options.base, options.candidate});
  const std::filesystem::path& next = options.next_baseline;
  if (exists(next) && !is_empty(next))
    throw InputError(next.string() + ": --next-baseline needs a new or empty folder");
  const gate::RunSet base(reader_of({options.base})), candidate(reader_of({options.candidate}));
  const gate::Comparison comparison = gate::compare(base, candidate, options.gate.policy);
  if (!next.empty() && comparison.lets_through()) gate::write_next_baseline(base, candidate, comparison, next);
  return conclude(comparison, options.gate);
}

}  // namespace

void add_compare(CLI::App& app) {
  auto [command, options] = add_command(app, "compare", "Fail if results got slower or wrong", run_compare);
  command.add_option("BASE", options.base, "The baseline: a report, or a folder of repeated runs")->required();
  command.add_option("NEW", options.candidate, "The candidate, likewise")->required();
  add_gate_options(command, options.gate);
  command.add_flag("--verdicts-only", options.gate.policy.verdicts_only, "Leave speeds out")
      ->excludes("--fail-inconclusive");
  command.add_option("--next-baseline", options.next_baseline, "On exit 0, write the baseline that should follow")
      ->type_name("DIR");
}

}  // namespace glproof::cli
