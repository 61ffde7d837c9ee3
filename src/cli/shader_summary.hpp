#pragma once

#include <string>

#include "bench/scenes/options.hpp"
#include "core/report/report.hpp"
#include "shader/needs.hpp"

// What the results of the user's shader come to. The text is safe for a terminal.
namespace glproof::cli {

/// The checks, by context: how it ran, its versions, each format's drift, and what each buffer needs.
std::string shader_summary(const report::Report& report, const scenes::SceneOptions& options);

/// The time of a frame and of each pass, for a pipeline of several draws.
std::string pass_summary(const report::Report& report, const scenes::SceneOptions& options);

/// What any context has shown.
shader::Leeway leeway_in(const report::Report& report, const scenes::SceneOptions& options);

}  // namespace glproof::cli
