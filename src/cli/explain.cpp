#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "analysis/diagnosis/render.hpp"
#include "analysis/store/reader.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/summary.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::cli {
namespace {

struct ExplainOptions {
  std::string subject;
  bool details = false;
  OutputFormat format = OutputFormat::text;
};

[[noreturn]] void refuse_to_explain(const std::string& subject) {
  std::vector<std::string> names;
  for (const engine::Check& feature : catalog::checks()) names.push_back(feature.name());
  throw InputError(
      fmt::format("no check is named {}, and no file; the nearest is {}, and `glproof probe --list` prints them all",
                  subject, nearest_name(subject, names)));
}

/// A folder stands for its one report, as `run` writes it.
report::Report report_to_explain(const std::filesystem::path& path) {
  const std::vector<std::filesystem::path> files = report::find_reports({&path, 1});
  if (files.size() != 1) {
    throw InputError(
        fmt::format("{}: this folder has {}; name one report", path.string(), counted(files.size(), "JSON file")));
  }
  return report::load(files.front());
}

void explain_report(const report::Report& report, const ExplainOptions& options) {
  using diagnosis::Length;
  const diagnosis::Diagnosis found = diagnosis::diagnose(report);
  if (options.format == OutputFormat::json) {
    fmt::print("{}\n", report::dump_json(as_json(found, report, diagnosis::Evidence::with), 1));
  } else {
    fmt::print("{}{}", report.contexts.empty() ? "" : device_summary(report),
               as_text(found, report, options.details ? Length::results : Length::problems));
  }
}

void explain_check(const engine::Check& feature, const ExplainOptions& options) {
  const engine::Wording& wording = feature.wording;
  nlohmann::json answer{
      {"name", feature.name()}, {"what", wording.what}, {"affects", wording.affects}, {"remedy", wording.remedy}};
  std::string history;
  if (const auto& known = feature.known_fault) {
    answer["hardware"] = known->hardware;
    answer["source"] = known->source;
    history = fmt::format("Where it is known to fail\n  {}\n  Source: {}\n\n", known->hardware, known->source);
  }
  std::string promises;
  for (const Api api : all_apis) {
    const std::string promised = feature.promised.describe(api), optional = feature.optional.describe(api);
    answer["promised_by"][std::string(name_of(api))] = promised;
    answer["optional_with"][std::string(name_of(api))] = optional;
    promises += fmt::format("  {:<10} {}\n", name_of(api), promised.empty() ? "nothing" : promised);
    if (!optional.empty() && optional != promised)
      promises += fmt::format("  {:<10} at the driver's choice: {}\n", "", optional);
  }
  if (options.format == OutputFormat::json) {
    fmt::print("{}\n", report::dump_json(answer, 1));
  } else {
    fmt::print(
        "{0}\n\nWhat it does\n  {1}\n\n{2}What promises it\n{3}\nIf it fails\n  {4}\n  {5}\n\nTo run it\n  glproof "
        "probe "
        "--filter {0}\n",
        feature.name(), wording.what, history, promises, wording.affects, wording.remedy);
  }
}

int explain(const ExplainOptions& options) {
  std::error_code unreadable;
  if (const engine::Check* feature = catalog::find(lower_case(options.subject))) {
    explain_check(*feature, options);
  } else if (std::filesystem::exists(options.subject, unreadable) || options.subject.ends_with(".json")) {
    explain_report(report_to_explain(options.subject), options);
  } else {
    refuse_to_explain(options.subject);
  }
  return exit_status::done;
}

}  // namespace

void add_explain(CLI::App& app) {
  auto [command, options] =
      add_command(app, "explain", "Tell a report's problems and their remedies, or what a check does", explain);
  command.add_option("REPORT|CHECK", options.subject, "A report, or a check such as format/rgba16f/blend")->required();
  command.add_flag("--details", options.details, "List every result behind a report's problems");
  add_choice(command, "--format", options.format, "How to print");
}

}  // namespace glproof::cli
