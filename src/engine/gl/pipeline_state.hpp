#pragma once

#include "engine/gl/driver.hpp"

namespace glproof::gl {

/// The vertex attributes that every context with shaders has.
inline constexpr GLuint fewest_attributes = 8;

/// The part of `reset_state` for vertex arrays, clipping, rasterising and blending.
void reset_pipeline(const Driver& driver);

/// By the function that the API has.
void set_depth_range(const Driver& driver, float nearest, float farthest);

}  // namespace glproof::gl
