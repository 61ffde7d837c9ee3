#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/sampling.hpp"

namespace glproof::shader {

using Defines = std::map<std::string, std::string>;

/// For --texture, in place of a file.
inline constexpr const char* previous_frame = "@previous";

/// What the user says about a shader, beside its file. Each is named after its option, and overrides the file.
struct Options {
  std::map<std::string, std::vector<double>> uniforms;
  std::map<std::string, std::string> textures;  ///< By SAMPLER, PASS.SAMPLER or the name of an image.
  Defines defines;
  std::vector<std::string> include_dirs, skipped_passes;
  std::string vertex, buffer;

  std::string image, texture_format;
  std::optional<Filter> filter;
  std::optional<Wrap> wrap;
};

}  // namespace glproof::shader
