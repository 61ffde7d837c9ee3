#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "core/base/enum_names.hpp"

namespace glproof {

/// Accepts the names of an enum that has `names_of`, in any letter case.
template <class Enum>
CLI::Validator one_of() {
  const auto names = names_of(Enum{});
  return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
}

/// Binds an option to such an enum.
template <class Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Enum& value, const std::string& description) {
  const auto assign = [&value](const std::string& name) { value = *from_name<Enum>(name); };
  return command.add_option_function<std::string>(flag, assign, description)
      ->transform(one_of<Enum>())
      ->default_str(std::string(name_of(value)));
}

}  // namespace glproof
