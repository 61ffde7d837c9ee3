// `run`, and its halves `probe` and `bench`.
#include "host/native/runner/run.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analysis/store/store.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/run_options.hpp"
#include "cli/summary.hpp"
#include "core/base/text.hpp"
#include "host/native/runner/child.hpp"
#include "host/native/system/files.hpp"
#include "site/site.hpp"

namespace glproof::cli {
namespace {

struct RunCommand : RunOptions {
  std::filesystem::path output;

  /// Only `run` writes a folder with a page.
  [[nodiscard]] bool is_whole() const { return settings.checks && settings.benchmarks; }

  /// report.json, then report-2.json and so on.
  [[nodiscard]] std::filesystem::path report_file(std::size_t position) const {
    std::filesystem::path file = is_whole() ? output / "report.json" : output;
    if (position == 0) return file;
    return file.replace_filename(fmt::format("{}-{}{}", file.stem().string(), position + 1, file.extension().string()));
  }
};

report::Report test_device(const RunCommand& options, const runner::Device& device, const std::filesystem::path& file) {
  const runner::Settings& settings = options.settings;
  report::Report report = begin_report(options, settings, device);
  print_now(device_summary(report));
  if (settings.checks) {
    runner::run_checks(settings, device, report);
    print_now(check_summary(report));
  }
  if (options.is_whole()) {
    report.partial = true;
    report::save(report, file);  // A benchmark is what is likeliest to take the machine down.
  }
  if (settings.benchmarks) {
    runner::run_benchmarks(settings, device, report);
    print_now(benchmark_summary(report));
  }
  return report;
}

int run_tests(const RunCommand& options) {
  const runner::Settings& settings = options.settings;
  runner::catch_interrupts();
  const bool needs_driver = !settings.work.list || settings.benchmarks;
  const std::vector<runner::Device> devices =
      needs_driver ? runner::find_devices(settings) : std::vector<runner::Device>();
  if (runner::is_interrupted()) return exit_status::interrupted;
  const std::vector<std::string> names = require_selection(settings, devices);
  if (settings.work.list) {
    fmt::print("{}\n", fmt::join(names, "\n"));
    return exit_status::done;
  }
  if (!options.output.empty()) require_writable(options.report_file(0));

  std::vector<std::filesystem::path> files;
  for (const runner::Device& device : devices) {
    if (runner::is_interrupted()) break;
    const std::filesystem::path file = options.report_file(files.size());
    const report::Report report = test_device(options, device, file);
    if (report.partial) print_now("Interrupted: these results are partial.\n");
    if (options.output.empty()) continue;
    report::save(report, files.emplace_back(file));
    print_now(fmt::format("Report: {}\n", printable(files.back().string())));
  }
  if (options.is_whole() && !files.empty()) {
    site::write_site(files, options.output);
    print_now(fmt::format("Page: {}\n", printable(std::filesystem::absolute(options.output / "index.html").string())));
  }
  return runner::is_interrupted() ? exit_status::interrupted : exit_status::done;
}

void add_testing_command(CLI::App& app, const char* name, const char* description, bool checks, bool benchmarks) {
  auto [command, options] = add_command(app, name, description, run_tests);
  options.settings.checks = checks;
  options.settings.benchmarks = benchmarks;
  if (options.is_whole()) {
    options.output = "results";
    command.add_option("-o,--output", options.output, "The folder for report.json and index.html (default: results)")
        ->type_name("DIR");
  } else {
    command.add_option("-o,--output", options.output, "The report to write (default: only print)")->type_name("FILE");
  }
  add_run_options(command, options);
}

}  // namespace

void add_run(CLI::App& app) {
  add_testing_command(app, "run", "Check a driver, time it, and write a report and a page", true, true);
  add_testing_command(app, "probe", "Only check", true, false);
  add_testing_command(app, "bench", "Only time", false, true);
}

}  // namespace glproof::cli
