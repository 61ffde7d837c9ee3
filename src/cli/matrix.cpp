#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "core/base/text.hpp"
#include "site/folder/folder.hpp"

namespace glproof::cli {
namespace {

struct MatrixOptions {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path folder;
};

int run_matrix(const MatrixOptions& options) {
  site::write_site(reader_of(options.paths), options.folder);
  fmt::print("{}\n", printable((options.folder / "index.html").string()));
  return exit_status::done;
}

}  // namespace

void add_matrix(CLI::App& app) {
  auto [command, options] = add_command(app, "matrix", "Build the static site from reports", run_matrix);
  command.add_option("PATH", options.paths, "Reports, or folders of them")->required();
  command.add_option("-o,--output", options.folder, "The folder for index.html")->required()->type_name("DIR");
}

}  // namespace glproof::cli
