#include <fmt/format.h>

#include <algorithm>

#include "analysis/store/reader.hpp"
#include "cases/format/case.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "core/base/glob.hpp"
#include "core/base/text.hpp"
#include "host/native/system/files.hpp"
#include "probes/case_checks.hpp"

namespace glproof::cli {
namespace {

struct CasesOptions {
  std::filesystem::path report, output = "cases";
  std::vector<std::string> filters;
};

struct SavedCase {
  std::filesystem::path file;
  std::string text;
};

constexpr std::string_view saved_mark = "# Saved by glproof";

/// What the driver did goes at the end, so that the line numbers in it hold.
std::string with_verdict(const std::string& text, const report::Context& context, const std::string& name) {
  const report::Check& result = context.checks.at(name);
  return fmt::format("{}\n{} from the check {}.\n# Driver: {}, {}\n# Verdict: {}{}\n", text, saved_mark, name,
                     printable(context.renderer), printable(context.version), name_of(result.status),
                     result.detail.empty() ? "" : ": " + printable(result.detail));
}

std::vector<SavedCase> cases_to_save(const report::Report& report, const CasesOptions& options) {
  std::vector<SavedCase> saved;
  for (const report::Context& context : report.contexts) {
    const spec::Capabilities capabilities =
        spec::capabilities_of(context.api, context.version, context.glsl_version, context.extensions);
    for (const cases::CaseChecks* list : {&probes::lang_case_checks(), &probes::builtin_case_checks()}) {
      for (const auto& [check, file] : *list) {
        const auto result = context.checks.find(check.name());
        if (result == context.checks.end() || !check.is_offered(capabilities)) continue;
        if (options.filters.empty() ? !is_fault(result->second.status) : !is_selected(options.filters, check.name()))
          continue;
        std::string stem = check.name();
        std::ranges::replace(stem, '/', '-');
        saved.push_back({options.output / name_of(context.api) / stem.append(cases::file_extension),
                         with_verdict(file(capabilities), context, check.name())});
      }
    }
  }
  return saved;
}

int save_cases(const CasesOptions& options) {
  const std::vector<SavedCase> saved = cases_to_save(report::load(options.report), options);
  if (saved.empty() && !options.filters.empty()) {
    throw InputError(fmt::format("{}: --filter {} selects no check that ran and is a shader case",
                                 options.report.string(), options.filters.front()));
  }
  for (const auto& [file, text] : saved) {
    require_safe_output(file, {options.report});
    if (std::filesystem::exists(file) && read_text(file).find(saved_mark) == std::string::npos)
      throw InputError(fmt::format("{}: not replaced, since glproof did not write it", file.string()));
  }
  for (const auto& [file, text] : saved) {
    write_file(file, text);
    fmt::print("{}\n", printable(file.string()));
  }
  if (saved.empty()) print_note("No check that is a shader case failed in this report. --filter also saves others.");
  return exit_status::done;
}

}  // namespace

void add_cases(CLI::App& app) {
  auto [command, options] =
      add_command(app, "cases", "Save a report's failed shader checks as files for piglit's shader_runner", save_cases);
  command.add_option("REPORT", options.report, "A report from run or probe")->required();
  command.add_option("-o,--output", options.output, "The folder to write to (default: cases)")->type_name("DIR");
  command.add_option("--filter", options.filters, "Save the checks that match, failed or not; repeatable")
      ->type_name("GLOB")
      ->allow_extra_args(false);
}

}  // namespace glproof::cli
