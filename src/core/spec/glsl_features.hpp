#pragma once

#include <array>
#include <string_view>

namespace glproof::spec {

inline constexpr std::array desktop_glsl_versions{110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};

/// The versions under which each legacy built-in is tried; from 150 on, in both profiles.
inline constexpr std::array legacy_glsl_versions{120, 150, 330, 400};

struct LegacyBuiltin {
  std::string_view slug, name;
};

inline constexpr std::array<LegacyBuiltin, 3> legacy_builtins{
    {{"frag-color", "gl_FragColor"}, {"texture2d", "texture2D"}, {"tex-coord", "gl_TexCoord"}}};

}  // namespace glproof::spec
