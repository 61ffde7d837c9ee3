#pragma once

#include <functional>

#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {

using Blend = std::function<Color(const Color& source, const Color& destination)>;

/// Blending need be no more precise than the target (OpenGL ES 3.0 section 4.1.7), so the source, two factors and two
/// products may each be rounded.
inline constexpr double blend_steps = 4;

/// Draws the destinations plainly and the sources with the blend state that is set, and expects `blend` of each pair.
void expect_blend(Board& board, const Blend& blend, std::string_view what = "");

Rule dual_source();

/// Writes the tint, and as the second source `second_source` of it.
Code dual_source_code(const gl::Driver& driver);
inline Color second_source(const Color& tint) { return {tint.g, tint.b, tint.a, tint.r}; }

/// Gives `fragment` the target's colour to start with, and also calls that `last`.
Code fetching_code(std::string statements);

}  // namespace glproof::probes::cells
