#pragma once

#include <filesystem>
#include <string>

#include "analysis/store/validate.hpp"

namespace glproof::cli {

/// All the free text and the pictures in a report, known to this release or not, and then a summary. Safe for a
/// terminal. Unless `picture_folder` is empty, each picture is written there for its sender to look at.
std::string disclose(const report::Validation& report, const std::filesystem::path& picture_folder);

}  // namespace glproof::cli
