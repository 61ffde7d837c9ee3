#pragma once

#include <string_view>

#include "core/base/api.hpp"

namespace glproof::spec {

/// The WebGL extension that gives all that an ES extension does, or nothing. Both are named without "GL_".
std::string_view webgl_counterpart(std::string_view es_extension, Api api);

}  // namespace glproof::spec
