#include "collect/validate.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/store/parallel.hpp"
#include "analysis/store/store.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/files.hpp"

namespace glproof::cli {
namespace {

struct ValidateOptions {
  std::vector<std::filesystem::path> paths;
  bool stored_names = false;
  OutputFormat format = OutputFormat::text;
};

std::vector<std::string> faults_in(const std::filesystem::path& file, bool stored_names) try {
  const collect::Validation validation =
      collect::validate(stored_names ? read_file(file) : report::bare_json(read_file(file)));
  if (!stored_names || !validation.faults.empty()) return validation.faults;
  const std::string name = report::stored_name(validation.compact);
  return file.filename() == name ? validation.faults : std::vector{"in a store it must be named " + name};
} catch (const InputError& error) {
  return {error.what()};
}

int validate_files(const ValidateOptions& options) {
  const std::vector<std::filesystem::path> files = report::find_reports(options.paths);
  if (files.empty()) throw InputError(fmt::format("{}: no .json file is in it", options.paths.front().string()));
  nlohmann::json invalid = nlohmann::json::array();
  const auto read = [&](const std::filesystem::path& file) {
    return std::pair(file, faults_in(file, options.stored_names));
  };
  report::read_in_parallel(files, read, [&](const auto& result) {
    const auto& [file, faults] = result;
    if (!faults.empty()) invalid.push_back({{"file", file.string()}, {"faults", faults}});
    if (options.format == OutputFormat::json) return;
    for (const std::string& fault : faults) fmt::print("{}: {}\n", printable(file.string()), printable(fault));
  });
  const std::size_t valid = files.size() - invalid.size();
  if (options.format == OutputFormat::json) {
    fmt::print("{}\n", report::dump_json({{"total", files.size()}, {"valid", valid}, {"invalid", invalid}}, 1));
  } else {
    fmt::print("{} of {} valid\n", valid, files.size());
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
