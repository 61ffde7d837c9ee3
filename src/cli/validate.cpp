#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/store/store.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/parallel.hpp"

namespace glproof::cli {
namespace {

struct ValidateOptions {
  std::vector<std::filesystem::path> paths;
  bool stored_names = false;
  OutputFormat format = OutputFormat::text;
};

struct Examined {
  std::filesystem::path file;
  std::vector<std::string> faults;
  bool is_report = true;
  std::string note;
};

Examined examine(const std::filesystem::path& file, const ValidateOptions& options) try {
  // What is offered to a store must be a report exactly as it is stored.
  const std::string text = options.stored_names ? read_file(file) : read_text(file);
  const bool must_be_report = options.stored_names || std::ranges::count(options.paths, file) > 0;
  if (const auto reason = must_be_report ? std::nullopt : report::why_no_report(file, text)) {
    return {file, {}, false, "passed over: " + *reason};
  }
  const report::Validation validation = report::validate_text(options.stored_names ? text : report::bare_json(text));
  Examined examined{file, validation.faults};
  if (!validation.unknown.empty())
    examined.note = "a later release's part was not looked at, first " + validation.unknown.front();
  if (options.stored_names && validation.faults.empty()) {
    const std::string name = report::stored_name(validation.compact);
    if (file.filename() != name) examined.faults.push_back("in a store it must be named " + name);
  }
  return examined;
} catch (const InputError& error) {
  return {file, {error.what()}};
}

int validate_files(const ValidateOptions& options) {
  nlohmann::json invalid = nlohmann::json::array();
  std::size_t total = 0;
  const auto examine_file = [&](const std::filesystem::path& file) { return examine(file, options); };
  map_in_parallel(report::find_reports(options.paths), examine_file, [&](const Examined& examined) {
    const std::string file = examined.file.string();
    total += examined.is_report ? 1 : 0;
    if (!examined.note.empty()) print_note(file + ": " + examined.note);
    if (!examined.faults.empty()) invalid.push_back({{"file", file}, {"faults", examined.faults}});
    if (options.format == OutputFormat::json) return;
    for (const std::string& fault : examined.faults) fmt::print("{}: {}\n", printable(file), printable(fault));
  });
  if (total == 0) throw InputError(fmt::format("{}: holds no reports", options.paths.front().string()));
  const std::size_t valid = total - invalid.size();
  if (options.format == OutputFormat::json) {
    fmt::print("{}\n", report::dump_json({{"total", total}, {"valid", valid}, {"invalid", invalid}}, 1));
  } else {
    fmt::print("{} of {} valid\n", valid, total);
  }
  return invalid.empty() ? exit_status::done : exit_status::gate_failed;
}

}  // namespace

void add_validate(CLI::App& app) {
  auto [command, options] = add_command(app, "validate", "Name each fault in reports", validate_files);
  command.add_option("PATH", options.paths, "Reports, or folders of them")->required();
  command.add_flag("--stored-names", options.stored_names, "Also require each file to be named as in a store");
  add_choice(command, "--format", options.format, "How to print");
}

}  // namespace glproof::cli
