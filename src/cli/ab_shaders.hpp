#pragma once

#include <filesystem>

#include "analysis/gate/comparison.hpp"
#include "cli/ab_sides.hpp"

// The part of `ab` that is about the user's shader.
namespace glproof::cli {

/// Gives each side its shader, if there is one, and returns the files that they are made of. Both go by the new one's
/// name, so that their results pair. One from a pipe is kept in `folder`. Throws InputError.
Paths share_out_shaders(AbOptions& options, const std::filesystem::path& folder);

/// Where the sides' shaders differ, draws both on the candidate's driver and says how the picture changed. A new one
/// that draws nothing is a doubt, since its speed says nothing.
void compare_pictures(const AbOptions& options, const std::filesystem::path& folder, gate::Comparison& comparison);

}  // namespace glproof::cli
