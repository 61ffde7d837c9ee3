#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/report/report.hpp"
#include "shader/model/pipeline.hpp"

// Compilers' logs. Drivers disagree on what #line means, so the numbers are put right afterwards.
namespace glproof::shader {

/// A driver's log about `code`, with each message at the user's own file and line.
std::vector<report::LogLine> read_log(const Pipeline& pipeline, const Code& code, std::string_view text);

/// Lines for a terminal, each place as PATH:LINE, which editors can follow. Without `files`, a file goes by its name.
std::vector<std::string> log_text(std::span<const report::LogLine> log, std::span<const SourceFile> files = {});

}  // namespace glproof::shader
