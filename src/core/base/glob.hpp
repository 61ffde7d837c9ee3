#pragma once

#include <span>
#include <string>
#include <string_view>

namespace glproof {

/// Whether `name` matches a shell pattern in which `*` also crosses `/`. Letter case is ignored. Windows has no
/// fnmatch, and a list of known failures must mean the same there.
bool matches_glob(std::string_view pattern, std::string_view name);

/// Whether any of the filters matches. No filters select everything.
bool is_selected(std::span<const std::string> filters, std::string_view name);

}  // namespace glproof
