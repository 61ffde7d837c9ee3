#pragma once

#include <string>

#include "core/report/report.hpp"

namespace glproof::report {

/// The shell command that repeats one check or benchmark of a context, on the machine that made the report.
std::string repeat_command(const Report& report, const Context& context, const std::string& name);

}  // namespace glproof::report
