#pragma once

#include <array>
#include <string_view>

#include "core/base/enum_names.hpp"

namespace glproof {

/// GL's minification filters. Each magnifies by its first word.
enum class Filter {
  nearest,
  linear,
  nearest_mipmap_nearest,
  linear_mipmap_nearest,
  nearest_mipmap_linear,
  linear_mipmap_linear
};

constexpr std::array<std::string_view, 6> names_of(Filter /*tag*/) {
  return {"nearest",
          "linear",
          "nearest-mipmap-nearest",
          "linear-mipmap-nearest",
          "nearest-mipmap-linear",
          "linear-mipmap-linear"};
}

constexpr Filter within_a_level(Filter filter) { return static_cast<Filter>(static_cast<int>(filter) % 2); }
constexpr bool uses_mipmaps(Filter filter) { return filter > Filter::linear; }
constexpr bool blends_mipmaps(Filter filter) { return filter >= Filter::nearest_mipmap_linear; }

enum class Wrap { clamp, repeat, mirror };

constexpr std::array<std::string_view, 3> names_of(Wrap /*tag*/) { return {"clamp", "repeat", "mirror"}; }

}  // namespace glproof
