#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/filter_options.hpp"
#include "cli/outputs.hpp"
#include "core/base/text.hpp"
#include "host/native/system/files.hpp"
#include "host/native/web_page/web_page.hpp"
#include "site/folder/folder.hpp"

namespace glproof::cli {
namespace {

struct MatrixOptions {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path folder;
  query::Filter filter;
  bool with_runner = false;
};

int run_matrix(const MatrixOptions& options) {
  const std::string runner = options.with_runner ? "run.html" : "";
  const std::string runner_page = options.with_runner ? web_page::text(nlohmann::json::object()) : "";
  if (options.with_runner) site::require_own(options.folder / runner, web_page::is_own);
  site::write_site(reader_of(options.paths), options.folder, runner, options.filter);
  if (options.with_runner) write_file(options.folder / runner, runner_page);
  fmt::print("{}\n", printable((options.folder / "index.html").string()));
  return exit_status::done;
}

}  // namespace

void add_matrix(CLI::App& app) {
  auto [command, options] = add_command(app, "matrix", "Build the static site from reports", run_matrix);
  command.add_option("PATH", options.paths, "Reports, or folders of them")->required();
  command.add_option("-o,--output", options.folder, "The folder for index.html")->required()->type_name("DIR");
  add_report_filters(command, options.filter);
  command.add_flag("--runner", options.with_runner, "Add run.html, which tests the visitor's device, and link to it");
}

}  // namespace glproof::cli
