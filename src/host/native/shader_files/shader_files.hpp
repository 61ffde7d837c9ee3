#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "bench/scenes/options.hpp"
#include "shader/outcome.hpp"

// The user's shader, its images and its results as files. Each function throws InputError with the file and the cause.
namespace glproof::native {

/// Reads the shader that the options name, and their expected image, into `options.pipeline`. It may also be a pipeline
/// that glproof has packed. Adds each file that it reads or looks for to `files`, even if it then fails. Returns what
/// shader::Reading has as `unmatched`.
std::map<std::string, std::string> load_shader(scenes::SceneOptions& options,
                                               std::vector<std::filesystem::path>& files);

/// The same in a child process, whose parent has seen to the rest. It does nothing without a shader.
void load_any_shader(scenes::SceneOptions& options);

/// A PNG, JPEG or BMP with its alpha, or a .npy.
shader::Pixels load_pixels(const std::filesystem::path& file);

/// Whether the name is that of a .npy, which keeps every value as it is.
bool keeps_values(const std::filesystem::path& file);

/// Throws now what `save_pixels` would throw after long work.
void require_savable(const std::filesystem::path& file, Size size, bool with_alpha);

/// By the file's extension.
void save_pixels(const shader::Pixels& pixels, const std::filesystem::path& file, bool with_alpha);

/// Saves the result as the options say. Returns lines for the user, about why it may mean nothing or what the file
/// lacks.
std::vector<std::string> save_outcome(const shader::Outcome& outcome, const scenes::SceneOptions& options);

}  // namespace glproof::native
