#pragma once

#include <array>
#include <cstdio>
#include <optional>
#include <string>

namespace glproof::report {

/// A version of glproof, which orders as releases do.
using Release = std::array<int, 3>;

/// Reads "0.2.0". An import names no release.
inline std::optional<Release> parse_release(const std::string& version) {
  Release release{};
  const bool is_read = std::sscanf(version.c_str(), "%6d.%6d.%6d", &release[0], &release[1], &release[2]) >= 2;
  return is_read ? std::optional(release) : std::nullopt;
}

}  // namespace glproof::report
