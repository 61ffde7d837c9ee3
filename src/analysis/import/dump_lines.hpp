#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/api.hpp"

// The kinds of line in the text that other tools print.
namespace glproof::import {

/// The lines that are not blank, without what pasting adds: quote marks, code marks, tags, time stamps, colours.
struct Lines {
  std::vector<std::string> texts;
  bool ends_abruptly;  ///< The last has no line end.
};

Lines bare_lines(std::string_view text);

/// A line such as "OpenGL core profile version string: 4.5".
struct Heading {
  enum class Field { vendor, renderer, version, glsl_version, extensions, limits };
  Field field;
  Api api;           ///< The profile that the line names; `gl_compat` if it names none.
  bool says_string;  ///< glxinfo and wflinfo write "version string:", eglinfo "version:".
  std::string value;
};

std::optional<Heading> heading_of(std::string_view line);

/// The names on a line that holds extension names and nothing else.
std::vector<std::string> extension_names(std::string_view line);

}  // namespace glproof::import
