#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/glsl_version.hpp"

namespace glproof::shader {

/// A line of the user's text, or of what glproof put around it.
struct Place {
  int file = -1;  ///< In Pipeline::files; -1 for glproof's own text.
  int line = 0;   ///< From 1.
  bool operator==(const Place&) const = default;
};

/// One stage's source, whole but for its #version: includes are in place, and comments are gone.
struct Code {
  std::string text;
  std::vector<Place> places;                 ///< Of each line of the text.
  std::optional<spec::GlslVersion> version;  ///< The one that it names.
  std::string profile;                       ///< What follows that number, such as "compatibility".

  /// Adds whole lines, which follow each other from `first` on.
  void append(std::string_view lines, Place first = {});

  /// What follows "#version". Its own keeps its profile.
  [[nodiscard]] std::string directive(const spec::GlslVersion& under) const;

  /// What a compiler gets.
  [[nodiscard]] std::string source(const spec::GlslVersion& under) const;

  /// For a line of `source`, counted from 1. One past the end is the last line.
  [[nodiscard]] Place place_of(int line) const;
};

}  // namespace glproof::shader
