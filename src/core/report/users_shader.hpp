#pragma once

#include <string_view>

namespace glproof::report {

/// How the name of each result of a user's own shader starts.
inline constexpr std::string_view users_shader_prefix = "shader/";

constexpr bool is_users_shader(std::string_view name) { return name.starts_with(users_shader_prefix); }

}  // namespace glproof::report
