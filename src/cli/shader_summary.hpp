#pragma once

#include <string>

#include "core/report/report.hpp"

namespace glproof::cli {

/// The checks of the user's shader, by context: how it ran, its versions, and each format's drift. Safe for a terminal.
std::string shader_summary(const report::Report& report, const std::string& name, const std::string& file);

}  // namespace glproof::cli
