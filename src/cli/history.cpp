#include "analysis/history/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/history/render.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/gate_options.hpp"
#include "cli/outputs.hpp"
#include "core/base/glob.hpp"

namespace glproof::cli {
namespace {

struct HistoryOptions {
  std::vector<std::filesystem::path> paths;
  std::vector<std::string> filters, labels;
  stats::Criteria criteria;
  OutputFormat format = OutputFormat::text;
};

bool has_label(const report::Report& run, const std::string& wanted) {
  return std::ranges::any_of(run.labels, [&](const auto& label) { return label.first + '=' + label.second == wanted; });
}

void keep_selected(std::vector<report::Report>& reports, const HistoryOptions& options) {
  for (const std::string& label : options.labels) {
    std::erase_if(reports, [&](const report::Report& run) { return !has_label(run, label); });
    if (reports.empty()) throw InputError(fmt::format("--label {}: no report has this KEY=VALUE", label));
  }
  if (options.filters.empty()) return;
  const auto unwanted = [&](const auto& benchmark) {
    return std::ranges::none_of(options.filters,
                                [&](const auto& filter) { return matches_glob(filter, benchmark.first); });
  };
  for (report::Report& run : reports) {
    for (report::Context& context : run.contexts) std::erase_if(context.benchmarks, unwanted);
  }
}

int run_history(const HistoryOptions& options) {
  std::vector<report::Report> reports;
  reader_of(options.paths).for_each([&](const report::Opened& opened) {
    reports.push_back(history::speeds_only(opened.report));
  });
  keep_selected(reports, options);
  const std::vector<history::Series> series = history::series_of(reports, options.criteria);
  if (series.empty()) {
    throw InputError(options.filters.empty() ? "no dated report holds a speed"
                                             : "--filter matches no benchmark with a speed");
  }
  const auto render = options.format == OutputFormat::json ? history::as_json : history::as_text;
  fmt::print("{}", render(series, reports));
  return exit_status::done;
}

}  // namespace

void add_history(CLI::App& app) {
  auto [command, options] = add_command(app, "history", "Find the commits at which speeds changed", run_history);
  command.add_option("PATH", options.paths, "Reports, or folders of them")->required();
  command.add_option("--filter", options.filters, "Only these benchmarks")->type_name("GLOB")->allow_extra_args(false);
  command.add_option("--label", options.labels, "Only runs with this label")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  add_criteria_options(command, options.criteria);
  add_choice(command, "--format", options.format, "What to print");
}

}  // namespace glproof::cli
