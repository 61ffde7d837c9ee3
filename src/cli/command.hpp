#pragma once

#include <CLI/CLI.hpp>
#include <memory>
#include <string>

#include "core/base/error.hpp"
#include "host/native/protocol/choice_option.hpp"

namespace glproof::cli {

/// Adds a subcommand whose options are an `Options`, and which exits with what `run(options)` returns.
/// Returns both, for the caller to bind the options.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, const std::string& name, const std::string& description,
                                           int (*run)(const Options&)) {
  auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand(name, description)->callback([options, run] {
    if (const int status = run(*options); status != exit_status::done) throw CLI::RuntimeError(status);
  });
  return {*command, *options};
}

enum class OutputFormat { text, json };

constexpr std::array<std::string_view, 2> names_of(OutputFormat /*tag*/) { return {"text", "json"}; }

}  // namespace glproof::cli
