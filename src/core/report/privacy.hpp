#pragma once

#include <string>
#include <string_view>

#include "core/report/report.hpp"

// A path often holds its owner's name, so a report keeps none.
namespace glproof::report {

inline constexpr std::string_view hidden_path = "PATH";

/// Text from a driver or a compiler, with `hidden_path` in place of the folders of each path.
std::string without_folders(std::string_view text);

/// Takes the paths out of a report that is about to be saved.
Report without_paths(Report report);

}  // namespace glproof::report
