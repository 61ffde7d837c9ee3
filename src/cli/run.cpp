// `run`, and its halves `probe` and `bench`.
#include "host/native/runner/run.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/report_file.hpp"
#include "cli/run_options.hpp"
#include "cli/summary.hpp"
#include "core/base/text.hpp"
#include "host/native/child/child.hpp"
#include "site/folder/folder.hpp"

namespace glproof::cli {
namespace {

struct RunCommand : RunOptions {
  std::filesystem::path output;
  bool details = false;

  /// Only `run` writes a folder with a page.
  [[nodiscard]] bool is_whole() const { return settings.checks && settings.benchmarks; }

  /// report.json, then report-2.json and so on.
  [[nodiscard]] std::filesystem::path report_file(std::size_t position) const {
    std::filesystem::path file = is_whole() ? output / "report.json" : output;
    if (position == 0) return file;
    return file.replace_filename(fmt::format("{}-{}{}", file.stem().string(), position + 1, file.extension().string()));
  }
};

report::Report test_device(const RunCommand& options, const runner::Device& device, ReportFile* file) {
  const runner::Settings& settings = options.settings;
  report::Report report = begin_report(options, settings, device);
  print_now(device_summary(report));
  if (settings.checks) keeping_results(report, file, [&] { runner::run_checks(settings, device, report); });
  if (options.is_whole() && file != nullptr) {
    report.partial = true;
    file->save(report);  // A benchmark is what is likeliest to take the machine down.
  }
  if (settings.benchmarks) keeping_results(report, file, [&] { runner::run_benchmarks(settings, device, report); });
  print_now(run_summary(report, options.details ? Detail::full : Detail::screen));
  return report;
}

int run_tests(const RunCommand& options) {
  const runner::Settings& settings = options.settings;
  protocol::require_sound(settings.work.cases);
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
  Paths inputs{settings.work.driver.egl_library};
  for (const cases::UsersCase& each : settings.work.cases.found) inputs.emplace_back(each.file);
  std::vector<ReportFile> files;
  for (std::size_t i = 0; i < devices.size() && !options.output.empty(); ++i) {
    const bool is_named = i == 0 && !options.is_whole();
    files.emplace_back(options.report_file(i), is_named ? ReportFile::Name::users : ReportFile::Name::glproofs, inputs);
  }
  if (options.is_whole()) site::require_own_page(options.output);

  Paths written;
  for (std::size_t i = 0; i < devices.size() && !runner::is_interrupted(); ++i) {
    ReportFile* const file = files.empty() ? nullptr : &files[i];
    const report::Report report = test_device(options, devices[i], file);
    if (file == nullptr) continue;
    file->finish(report);
    written.push_back(options.report_file(i));
  }
  if (options.is_whole() && !written.empty()) {
    site::write_site(reader_of(written), options.output);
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
  command.add_flag("--details", options.details, "Print every fault, count and speed, and not just one screen");
  add_run_options(command, options);
}

}  // namespace

void add_run(CLI::App& app) {
  add_testing_command(app, "run", "Check a driver, time it, and write a report and a page", true, true);
  add_testing_command(app, "probe", "Only check", true, false);
  add_testing_command(app, "bench", "Only time", false, true);
}

}  // namespace glproof::cli
