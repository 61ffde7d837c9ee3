#include <fmt/format.h>

#include <charconv>

#include "analysis/fleet/survey.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/filter_options.hpp"
#include "cli/outputs.hpp"

namespace glproof::cli {
namespace {

struct CheckOptions {
  std::filesystem::path requirements;
  std::vector<std::filesystem::path> paths;
  std::string min_coverage = "100%";
  query::Filter filter;
  bool verified_only = false;
  OutputFormat format = OutputFormat::text;
};

double parse_min_coverage(const std::string& text) {
  const bool has_sign = text.ends_with('%');
  const char* const end = text.data() + text.size() - (has_sign ? 1 : 0);
  double percent = -1;
  if (std::from_chars(text.data(), end, percent).ptr != end || !(percent >= 0 && percent <= 100)) {
    throw InputError(fmt::format("--min-coverage {}: expected a percentage from 0 to 100", text));
  }
  // Reading 0.95 as a percentage would let nearly anything through a gate that was meant to be strict.
  if (!has_sign && percent > 0 && percent <= 1) {
    throw InputError(fmt::format("--min-coverage {0} is ambiguous: write {1:g}% or {0}%", text, percent * 100));
  }
  return percent;
}

int run_check(const CheckOptions& options) {
  const double min_coverage = parse_min_coverage(options.min_coverage);
  const query::Requirements requirements = query::load_requirements(options.requirements);
  report::Reader reader = reader_of(options.paths);
  reader.other_input = options.requirements;
  const query::Coverage coverage = query::measure_coverage(
      requirements, reader, options.filter, options.verified_only ? query::Trust::verified_only : query::Trust::claims);
  for (const std::string& warning : coverage.warnings) print_note(warning);
  fmt::print("{}", options.format == OutputFormat::json ? as_json(coverage) : as_text(coverage));
  if (100.0 * static_cast<double>(coverage.met()) / static_cast<double>(coverage.reports.size()) >= min_coverage) {
    return exit_status::done;
  }
  std::fflush(stdout);
  fmt::print(stderr, "glproof: coverage is under --min-coverage {}%\n", min_coverage);
  return exit_status::gate_failed;
}

}  // namespace

void add_check(CLI::App& app) {
  auto [command, options] = add_command(app, "check", "Find which devices meet an application's needs", run_check);
  command.add_option("REQUIREMENTS", options.requirements, "A requirements file (docs/query.md)")->required();
  command.add_option("PATH", options.paths, "Reports, or folders of them")->required();
  command.add_option("--min-coverage", options.min_coverage, "Exit with 1 if a smaller share of reports meets them")
      ->type_name("PERCENT")
      ->capture_default_str();
  add_device_filters(command, options.filter);
  add_report_filters(command, options.filter);
  command.add_flag("--verified-only", options.verified_only, "Count what is only claimed as unknown");
  add_choice(command, "--format", options.format, "How to print the answer");
}

}  // namespace glproof::cli
