#include <fmt/format.h>

#include <iostream>

#include "analysis/store/store.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/token.hpp"
#include "collect/client.hpp"
#include "collect/validate.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/files.hpp"

namespace glproof::cli {
namespace {

struct SubmitOptions {
  std::filesystem::path file;
  std::string destination;
  bool yes = false;
};

std::string contents_of(const collect::Validation& validation) {
  const report::Report& report = validation.report;
  std::string text;
  const auto line = [&](std::string_view label, const std::string& value) {
    text += fmt::format("  {:<10} {}\n", label, printable(value));
  };
  line("system",
       fmt::format("{} {} {} {}", report.system.os, report.system.arch, report.system.cpu, report.system.model));
  if (!report.created.empty()) line("made", report.created + (report.partial ? " (interrupted)" : ""));
  if (!report.commit.empty()) line("commit", report.commit);
  for (const auto& [key, value] : report.labels) line("label", fmt::format("{}={}", key, value));
  for (const report::Context& context : report.contexts) {
    line(name_of(context.api), fmt::format("{}, {}: {} checks, {} benchmarks", context.renderer, context.version,
                                           context.checks.size(), context.benchmarks.size()));
  }
  line("in all",
       with_si_prefix(static_cast<double>(validation.compact.size())) + "B: everything in the file, and nothing else");
  return text;
}

bool user_agrees() {
  std::cerr << "Send it? [y/N] ";
  std::string reply;
  if (!std::getline(std::cin, reply))
    throw InputError("nothing was sent: there is nobody to ask; in a script, give --yes");
  reply = lower_case(without_trailing_space(reply));
  return reply == "y" || reply == "yes";
}

void file_in_store(const std::string& compact, const std::filesystem::path& store) {
  const report::Stored stored = report::add_to_store(compact, store, Durability::on_disk);
  fmt::print("{} as {}\n", stored.is_new ? "Stored" : "Already stored", printable(stored.file.string()));
  if (!stored.is_new) return;
  const std::string name = stored.file.filename().string();
  fmt::print(
      "If that folder is in a clone of a repository, offer the report in a pull request:\n"
      "  cd {0}\n  git switch -c report-{1:.8}\n  git add {1}\n  git commit -m 'Add a report'\n"
      "  git push --set-upstream origin report-{1:.8}\n",
      printable(shell_word(store.string())), name);
}

int submit(const SubmitOptions& options) {
  const collect::Validation validation = collect::validate(report::bare_json(read_file(options.file)));
  if (!validation.faults.empty()) {
    throw InputError(
        fmt::format("{}: {}; `glproof validate` lists every fault", options.file.string(), validation.faults.front()));
  }
  fmt::print(stderr, "{} goes to {}:\n{}", printable(options.file.string()), printable(options.destination),
             contents_of(validation));
  if (!options.yes && !user_agrees()) {
    fmt::print("Nothing was sent.\n");
  } else if (options.destination.find("://") == std::string::npos) {
    file_in_store(validation.compact, options.destination);
  } else {
    fmt::print("{}\n",
               printable(collect::post_report(options.destination, validation.compact, token_from_environment())));
  }
  return exit_status::done;
}

}  // namespace

void add_submit(CLI::App& app) {
  auto [command, options] = add_command(app, "submit", "Send a report to a store or a collector, after asking", submit);
  command.add_option("REPORT", options.file, "The report")->required();
  command
      .add_option("--to", options.destination, "A folder, or a collector's URL. Its token is read from GLPROOF_TOKEN")
      ->required()
      ->type_name("DIR_OR_URL");
  command.add_flag("-y,--yes", options.yes, "Do not ask");
}

}  // namespace glproof::cli
