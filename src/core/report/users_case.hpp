#pragma once

#include <string_view>

namespace glproof::report {

/// The family of the checks that `--case` adds.
inline constexpr std::string_view users_case_family = "case";

constexpr bool is_users_case(std::string_view name) { return name.substr(0, name.find('/')) == users_case_family; }

}  // namespace glproof::report
