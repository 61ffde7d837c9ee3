#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/base/api.hpp"

namespace glproof::spec {

struct Version {
  int major = 0, minor = 0;
  auto operator<=>(const Version&) const = default;
};

/// The first MAJOR.MINOR of a GL_VERSION or GL_SHADING_LANGUAGE_VERSION string; 0.0 if it has none.
Version parse_version(std::string_view text);

/// What a context says about itself: all that the rules read. Contexts that compare equal get equal promises.
struct Capabilities {
  Api api = Api::gl_core;
  Version version;  ///< 0.0 if unknown.
  int glsl = 0;     ///< As in `#version`, such as 330; 0 if unknown or absent.
  std::optional<std::unordered_set<std::string>> extensions;  ///< Absent means unknown.
  bool operator==(const Capabilities&) const = default;
};

Capabilities capabilities_of(Api api, std::string_view version, std::string_view glsl_version,
                             const std::optional<std::vector<std::string>>& extensions);

}  // namespace glproof::spec
