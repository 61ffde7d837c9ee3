#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "runner/devices.hpp"

namespace glproof::cli {

struct RunOptions {
  runner::Settings settings;
  std::string commit;
  report::ByName<std::string> labels;
};

/// What to run and where: the options that `run`, `probe` and `bench` share. Set `settings.benchmarks` first.
void add_run_options(CLI::App& command, RunOptions& options);

}  // namespace glproof::cli
