#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/check/id.hpp"

// Which checks show the things that another check, or its remedy, takes for granted.
namespace glproof::diagnosis {

/// The name of the check that does an operation on a format.
std::string format_check(std::string_view format, std::string_view operation);

/// The checks without which next to no application draws right.
std::vector<std::string> basic_checks();

/// Checks whose failure explains that of this result, the most basic first.
std::vector<std::string> prerequisites_of(const engine::Id& id);

/// The checks that do what this one's own remedy advises. Empty if none does.
std::vector<std::string> trials_of_remedy(const engine::Id& id);

}  // namespace glproof::diagnosis
