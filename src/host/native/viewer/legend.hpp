#pragma once

#include <string>

#include "engine/gl/painter.hpp"

namespace glproof::viewer {

/// Draws lines of text on a dark strip along the bottom of the bound target. Other than ASCII shows as `?`.
void draw_legend(const gl::Driver& driver, gl::Painter& painter, Size size, std::string text);

}  // namespace glproof::viewer
