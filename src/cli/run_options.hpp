#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "host/native/runner/devices.hpp"

namespace glproof::cli {

struct RunOptions {
  runner::Settings settings;
  std::string commit;
  report::ByName<std::string> labels;
};

/// Accepts NAME=VALUE.
CLI::Validator name_and_value();

/// --device and --timeout.
void add_device_options(CLI::App& command, runner::Settings& settings, const std::string& about_timeout);

/// What to run and where: the options that `run`, `probe` and `bench` share. Set `settings.benchmarks` first.
void add_run_options(CLI::App& command, RunOptions& options);

/// The names of the results that are selected. Throws InputError if the filters select none.
std::vector<std::string> require_selection(const runner::Settings& settings,
                                           const std::vector<runner::Device>& devices);

/// With the options' commit and labels, and no results yet.
report::Report begin_report(const RunOptions& options, const runner::Settings& settings, const runner::Device& device);

}  // namespace glproof::cli
