#pragma once

#include <string_view>
#include <vector>

#include "bench/scenes/scene.hpp"

namespace glproof::viewer {

// Each throws gl::Unsupported before it shows or writes anything, if the context cannot draw the scene.
void render(scenes::Resources& resources, const scenes::SceneOptions& options);
void view(scenes::Resources& resources, const scenes::SceneOptions& options);

/// A line for glproof to pass on to the user.
void tell(std::string_view line);

/// Tells a compiler's log, with the places in the user's file.
void tell_log(const std::vector<report::LogLine>& log, const scenes::SceneOptions& options);

}  // namespace glproof::viewer
