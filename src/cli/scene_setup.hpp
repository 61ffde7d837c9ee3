#pragma once

#include <map>
#include <string>

#include "cli/outputs.hpp"
#include "host/native/protocol/scene_options.hpp"

// Each throws InputError, so that no driver is started for bad input.
namespace glproof::cli {

void check_texture_format(const protocol::SceneOptions& options);

struct ShaderFiles {
  Paths paths;                                   ///< All that the shader is made of.
  std::map<std::string, std::string> unmatched;  ///< See shader::Reading.
};

/// Reads the user's shader into the options, and takes the size from --expect or from the file.
ShaderFiles read_shader(protocol::SceneOptions& options);

/// An option that names nothing in the shader is a mistake.
void require_matched(const ShaderFiles& files);

/// Unless the user says how many frames lead up to --time, they all do.
void lead_up_to_time(protocol::SceneOptions& options);

/// How it was read, on standard error.
void print_notes(const protocol::SceneOptions& options);

}  // namespace glproof::cli
