#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "cli/outputs.hpp"
#include "core/report/report.hpp"

// The pictures that a report holds as evidence.
namespace glproof::cli {

std::string from_base64(std::string_view text);

/// Writes those of one check as API-expected.png, API-observed.png and API-difference.png, and says so.
void save_pictures(const report::Report& report, const std::string& check, const std::filesystem::path& folder,
                   const Paths& inputs);

}  // namespace glproof::cli
