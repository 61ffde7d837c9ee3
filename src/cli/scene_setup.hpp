#pragma once

#include <filesystem>

#include "host/native/protocol/scene_options.hpp"
#include "host/native/system/files.hpp"

// Each throws InputError, so that no driver is started for bad input.
namespace glproof::cli {

/// Checks the format and the filter, and takes the size from --expect.
void check_inputs(protocol::SceneOptions& options);

/// Checks the user's shader, and returns a copy in `folder` for children to read: the file may be a pipe, or be edited
/// meanwhile.
std::string copy_of_shader(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace glproof::cli
