#pragma once

#include <string_view>

#include "bench/scenes/options.hpp"

namespace CLI {
class App;
}

namespace glproof::protocol {

using scenes::SceneOptions;

/// The viewer prints this line when only a file is left to write, which the time-out does not cover.
inline constexpr std::string_view finished_drawing = "finished drawing";

// Each adds one of the groups of SceneOptions' fields.
void add_input_options(CLI::App& command, SceneOptions& options);
void add_builtin_options(CLI::App& command, SceneOptions& options);
void add_frames_option(CLI::App& command, SceneOptions& options);
void add_expect_options(CLI::App& command, SceneOptions& options);
void add_picture_options(CLI::App& command, SceneOptions& options);
void add_time_option(CLI::App& command, SceneOptions& options);
void add_pointer_option(CLI::App& command, SceneOptions& options);

}  // namespace glproof::protocol
