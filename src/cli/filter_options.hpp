#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "analysis/fleet/filter.hpp"

// The options that say which reports a question is about.
namespace glproof::cli {

/// A repeatable --label KEY=VALUE.
void add_label_option(CLI::App& command, report::ByName<std::string>& labels, const std::string& help);

/// --since and --label
void add_report_filters(CLI::App& command, query::Filter& filter);

/// --vendor, --gpu and --hardware-only
void add_device_filters(CLI::App& command, query::Filter& filter);

}  // namespace glproof::cli
