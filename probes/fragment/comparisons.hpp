#pragma once

#include <glad/gl.h>

#include <array>

namespace glproof::probes::cells {

/// A function of the depth, stencil, alpha and shadow tests.
struct Comparison {
  const char* name;
  GLenum value;
  std::array<bool, 3> passes;  ///< If the new value is less than the old, equal to it, and greater.
};

inline constexpr auto comparisons = std::to_array<Comparison>({
    {"never", GL_NEVER, {false, false, false}},
    {"less", GL_LESS, {true, false, false}},
    {"equal", GL_EQUAL, {false, true, false}},
    {"lequal", GL_LEQUAL, {true, true, false}},
    {"greater", GL_GREATER, {false, false, true}},
    {"notequal", GL_NOTEQUAL, {true, false, true}},
    {"gequal", GL_GEQUAL, {false, true, true}},
    {"always", GL_ALWAYS, {true, true, true}},
});

}  // namespace glproof::probes::cells
