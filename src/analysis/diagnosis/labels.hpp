#pragma once

#include <string_view>

#include "core/base/api.hpp"

// What people call the things that a report names.
namespace glproof::diagnosis {

/// "ES 1", for a column or a menu.
std::string_view short_label(Api api);

}  // namespace glproof::diagnosis
