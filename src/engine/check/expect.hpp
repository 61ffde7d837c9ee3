#pragma once

#include <string>
#include <string_view>

#include "core/reference/precision.hpp"

namespace glproof::engine {

/// Throws gl::Wrong for the first pixel that is out of its range. `what` says which image this is, if a check has
/// several.
void expect(const reference::Image& observed, const reference::Grid<reference::Range>& expected,
            std::string_view what = "");

/// As `expect`, for one colour all over an 8-bit image, which may round it either way.
void expect_color(const reference::Image& observed, const reference::Color& expected, std::string_view what = "");

std::string color_text(const reference::Color& color);

}  // namespace glproof::engine
