#pragma once

#include <string_view>

namespace glproof::report {

/// Whether a GL_RENDERER string names a CPU rasteriser, or a layer over one.
bool is_software_renderer(std::string_view renderer);

}  // namespace glproof::report
