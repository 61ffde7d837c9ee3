#pragma once

#include <string_view>

#include "bench/scenes/scene.hpp"

namespace glproof::scenes {

/// The most of a picture that a report holds as evidence, and the size at which the checks draw.
inline constexpr Size evidence_size{160, 96};

/// Throws EarlyVerdict, with images, if a pixel is wrong. `observed` holds the picture's rows from `first_row` up.
void expect_picture(const reference::Bitmap& observed, const Answer& answer, std::string_view what, int first_row = 0);

/// Throws EarlyVerdict if the context's shaders are too coarse for any answer to hold.
void require_precise_shaders(const gl::Driver& driver);

}  // namespace glproof::scenes
