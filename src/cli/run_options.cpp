#include "cli/run_options.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <set>

#include "cli/filter_options.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/privacy.hpp"
#include "host/native/runner/run.hpp"

namespace glproof::cli {

namespace {

void set_environment(const std::vector<std::string>& settings) {
  for (const std::string& setting : settings) {
    const std::string name = setting.substr(0, setting.find('=')), value = setting.substr(name.size() + 1);
    if (value == report::hidden_path) {
      throw InputError(fmt::format("--env {}: a report keeps no path; put in the one that the run used", setting));
    }
    uv_os_setenv(name.c_str(), value.c_str());
  }
}

}  // namespace

CLI::Validator name_and_value() {
  const auto check = [](const std::string& text) {
    return text.find('=') == std::string::npos || text.starts_with('=') ? "expected NAME=VALUE" : "";
  };
  return {check, ""};
}

void add_device_options(CLI::App& command, runner::Settings& settings, const std::string& about_timeout) {
  command.add_option(
      "--device", settings.device,
      "An index or part of a name (default: the first hardware device); for run, probe and bench also all");
  command.add_option("--timeout", settings.timeout_seconds, about_timeout)
      ->type_name("SECONDS")
      ->check(CLI::Range(0.1, 86400.0).description(""))
      ->capture_default_str();
}

void add_run_options(CLI::App& command, RunOptions& options) {
  runner::Settings& settings = options.settings;
  protocol::add_work_options(command, settings.work);
  if (settings.benchmarks) protocol::add_benchmark_options(command, settings.work);
  if (settings.checks) protocol::add_case_option(command, settings.work.cases);
  add_device_options(command, settings, "How long one check may take");
  command
      .add_option_function<std::vector<std::string>>("--env", set_environment,
                                                     "An environment variable for the driver; repeatable")
      ->type_name("NAME=VALUE")
      ->check(name_and_value())
      ->allow_extra_args(false);
  command.add_option("--commit", options.commit, "The commit under test, for `glproof history`");
  add_label_option(command, options.labels, "A note to store in the report; repeatable");
}

std::vector<std::string> require_selection(const runner::Settings& settings,
                                           const std::vector<runner::Device>& devices) {
  std::vector<std::string> names = runner::selected_checks(settings);
  std::set<std::string> seen;
  for (const runner::Device& device : devices) {
    for (const auto& [api, benchmarks] : device.benchmarks) {
      std::ranges::copy_if(benchmarks, std::back_inserter(names),
                           [&](const std::string& name) { return seen.insert(name).second; });
    }
  }
  if (!names.empty() || settings.work.filters.empty()) return names;
  const std::string& filter = settings.work.filters.front();
  const std::string nearest = nearest_name(
      filter, runner::selected_checks(
                  {.work = {.scene = settings.work.scene, .cases = settings.work.cases}, .checks = settings.checks}));
  throw InputError(fmt::format("--filter {} selects nothing{}{}", filter,
                               nearest.empty() ? "" : "; the nearest check is " + nearest,
                               settings.work.scene.shader.empty() ? "; --list prints the names" : ""));
}

report::Report begin_report(const RunOptions& options, const runner::Settings& settings, const runner::Device& device) {
  report::Report report = runner::begin_report(settings, device);
  report.commit = options.commit;
  report.labels = options.labels;
  return report;
}

}  // namespace glproof::cli
