#pragma once

#include <string_view>

namespace glproof::report {

/// Whether a GL_RENDERER string names a CPU rasteriser, or a layer over one.
bool is_software_renderer(std::string_view renderer);

/// Whether a browser gave this in place of the renderer's own name.
bool is_masked_renderer(std::string_view renderer);

}  // namespace glproof::report
