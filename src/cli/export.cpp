#include "analysis/gate/export.hpp"

#include <fmt/format.h>

#include "analysis/gate/runs.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "host/native/system/files.hpp"

namespace glproof::cli {
namespace {

struct ExportOptions {
  std::vector<std::filesystem::path> paths;
  gate::ExportFormat format = gate::ExportFormat::github_action_benchmark;
  std::filesystem::path output;
};

int run_export(const ExportOptions& options) {
  if (!options.output.empty()) require_safe_output(options.output, options.paths);
  const std::string text = gate::export_runs(gate::RunSet(reader_of(options.paths)), options.format);
  if (options.output.empty()) {
    fmt::print("{}", text);
  } else {
    write_file(options.output, text);
  }
  return exit_status::done;
}

}  // namespace

void add_export(CLI::App& app) {
  auto [command, options] =
      add_command(app, "export", "Write speeds for a benchmark tracker, or faults as known failures", run_export);
  command.add_option("PATH", options.paths, "A report, or repeated runs")->required();
  add_choice(command, "--format", options.format, "Who will read it");
  command.add_option("-o,--output", options.output, "Write here instead of printing")->type_name("FILE");
}

}  // namespace glproof::cli
