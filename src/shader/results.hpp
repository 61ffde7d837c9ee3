#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/size.hpp"

// The results that the user's shader gets in each context.
namespace glproof::shader {

/// Of the checks, and of a picture, unless the options give one.
inline constexpr Size usual_size{256, 256};

/// A file's stem, as it can stand in a result's name and in a filter.
std::string name_for(const std::filesystem::path& file);

/// The format named, or else those that ping-pong commonly uses.
std::vector<std::string> formats_for(const std::string& named);

/// shader/NAME
std::string main_check(const std::string& name);

}  // namespace glproof::shader
