#include "cli/gate_options.hpp"

#include <fmt/format.h>

#include <set>

#include "cli/command.hpp"
#include "host/native/system/files.hpp"

namespace glproof::cli {
namespace {

/// Binds a percentage, typed with or without its sign, to a share.
void add_percent(CLI::App& command, const std::string& flag, double& share, double least, double most,
                 const std::string& description) {
  const auto set = [=, &share](std::string text) {
    if (text.ends_with('%')) text.pop_back();
    double percent = 0;
    if (!CLI::detail::lexical_cast(text, percent) || !(percent >= least && percent <= most)) {
      throw InputError(fmt::format("{}: expected a percentage from {} to {}, not '{}'", flag, least, most, text));
    }
    share = percent / 100;
  };
  command.add_option_function<std::string>(flag, set, description)
      ->type_name("PERCENT")
      ->default_str(fmt::format("{:g}", 100 * share));
}

}  // namespace

void add_criteria_options(CLI::App& command, stats::Criteria& criteria) {
  add_percent(command, "--min-effect", criteria.min_effect, 0, 10'000, "The smallest change in time that counts");
  add_percent(command, "--confidence", criteria.confidence, 50, 99.9999, "How sure a change must be");
}

void add_gate_options(CLI::App& command, GateOptions& options) {
  gate::Policy& policy = options.policy;
  add_criteria_options(command, policy.criteria);
  command
      .add_option_function<std::string>(
          "--known-failures",
          [&options](const std::string& file) {
            options.known_failures_file = file;
            options.policy.known_failures = gate::load_known_failures(file);
          },
          "Results that may fail, one a line: [API] NAME [STATUS]")
      ->type_name("FILE");
  command.add_flag("--all-faults", policy.all_faults, "Fail on every fault that is not known, even if it is not new");
  command.add_flag("--fail-inconclusive", policy.fail_inconclusive, "Fail if a speed could not be judged");
  command.add_flag("--allow-undecided", policy.allow_undecided, "Exit with 0, not 4, if the gate cannot decide");
  command.add_flag("--allow-device-change", policy.allow_device_change, "Pass although the device changed");
  command.add_flag("--allow-software", policy.allow_software, "Pass although a software renderer replaced the GPU");
  add_choice(command, "--format", options.format, "What to print");
  for (const gate::Format format : {gate::Format::json, gate::Format::markdown, gate::Format::junit}) {
    command
        .add_option_function<std::string>(
            fmt::format("--{}", name_of(format)),
            [&options, format](const std::string& file) { options.files[format] = file; },
            "Also write this format to a file")
        ->type_name("FILE");
  }
}

void require_safe_outputs(const GateOptions& options, Paths inputs) {
  inputs.push_back(options.known_failures_file);
  std::set<std::filesystem::path> seen;
  for (const auto& [format, file] : options.files) {
    require_safe_output(file, inputs);
    if (!is_other(file) && !seen.insert(weakly_canonical(absolute(file))).second)
      throw InputError(file.string() + ": named for two formats");
  }
}

int conclude(const gate::Comparison& comparison, const GateOptions& options) {
  print_now(gate::render(comparison, options.format));
  for (const auto& [format, file] : options.files) write_file(file, gate::render(comparison, format));
  if (comparison.lets_through()) return exit_status::done;
  return comparison.decision() == gate::Decision::failed ? exit_status::gate_failed : exit_status::undecided;
}

}  // namespace glproof::cli
