#include "analysis/import/import.hpp"

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "core/base/text.hpp"

namespace glproof::cli {
namespace {

struct ImportOptions {
  std::vector<std::filesystem::path> paths{"-"};
  std::filesystem::path store;
};

int run_import(const ImportOptions& options) {
  const import::Summary summary = import::import_into(options.paths, options.store);
  for (const std::string& note : summary.notes) print_note(note);
  for (const std::string& error : summary.errors) fmt::print(stderr, "glproof: {}\n", printable(error));
  if (summary.errors.empty() && summary.added + summary.already_there == 0) throw InputError("found nothing to import");
  fmt::print("{}: {} added, {} already there, {} refused\n", printable(options.store.string()), summary.added,
             summary.already_there, summary.errors.size());
  return summary.errors.empty() ? exit_status::done : exit_status::bad_input;
}

}  // namespace

void add_import(CLI::App& app) {
  auto [command, options] = add_command(
      app, "import", "Convert the output of glxinfo, chrome://gpu and other tools into reports", run_import);
  command.add_option("PATH", options.paths, "Files or folders; - or nothing reads standard input");
  command.add_option("-o,--output", options.store, "The store to add to")->required()->type_name("DIR");
}

}  // namespace glproof::cli
