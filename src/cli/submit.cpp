#include <fmt/format.h>

#include <iostream>

#include "analysis/store/store.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/disclosure.hpp"
#include "cli/token.hpp"
#include "collect/client.hpp"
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

bool user_agrees() {
  std::cerr << "Send it? [y/N] ";
  std::string reply;
  if (!std::getline(std::cin, reply))
    throw InputError("nothing was sent: there is nobody to ask; in a script, give --yes");
  reply = lower_case(without_trailing_space(reply));
  return reply == "y" || reply == "yes";
}

void file_in_store(const report::Validation& validation, const std::filesystem::path& store) {
  const report::Stored stored = report::admit(validation, store, Durability::on_disk);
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
  const report::Validation validation = report::validate_text(report::bare_json(read_text(options.file)));
  if (!validation.faults.empty()) {
    throw InputError(
        fmt::format("{}: {}; `glproof validate` lists every fault", options.file.string(), validation.faults.front()));
  }
  const TemporaryFolder pictures;
  fmt::print(stderr, "{} goes to {}:\n{}", printable(options.file.string()), printable(options.destination),
             disclose(validation, options.yes ? std::filesystem::path() : pictures.path()));
  if (!options.yes && !user_agrees()) {
    fmt::print("Nothing was sent.\n");
  } else if (options.destination.find("://") == std::string::npos) {
    file_in_store(validation, options.destination);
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
