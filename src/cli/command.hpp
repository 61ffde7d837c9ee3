#pragma once

#include <CLI/CLI.hpp>
#include <memory>
#include <string>

#include "base/enum_names.hpp"
#include "base/error.hpp"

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

/// Binds an option to an enum that has `names_of`. Letter case is ignored.
template <class Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Enum& value, const std::string& description) {
  const auto names = names_of(value);
  return command
      .add_option_function<std::string>(
          flag, [&value](const std::string& name) { value = *from_name<Enum>(name); }, description)
      ->transform(CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case))
      ->default_str(std::string(name_of(value)));
}

enum class OutputFormat { text, json };

constexpr std::array<std::string_view, 2> names_of(OutputFormat /*tag*/) { return {"text", "json"}; }

}  // namespace glproof::cli
