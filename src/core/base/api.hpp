#pragma once

#include <array>
#include <string_view>

#include "core/base/enum_names.hpp"

namespace glproof {

/// A kind of context. Desktop GL before profiles counts as `gl_compat`; `gles` is ES 2.0 and later.
enum class Api { gl_core, gl_compat, gles1, gles };

constexpr std::array<std::string_view, 4> names_of(Api /*tag*/) { return {"gl-core", "gl-compat", "gles1", "gles"}; }

inline constexpr std::array all_apis{Api::gl_core, Api::gl_compat, Api::gles1, Api::gles};

constexpr bool is_es(Api api) { return api == Api::gles1 || api == Api::gles; }

}  // namespace glproof
