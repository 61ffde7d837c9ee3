#pragma once

#include <vector>

#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {

/// Uses a program that moves each vertex by `extra0`, in clip space.
void use_shifting_program(Board& board);

/// Makes `extra0` move each instance by so many cells across and up.
gl::Buffer shift_instances(const std::vector<glm::vec2>& cells);

/// Feeds an attribute from the bound buffer of vec4s, one for each `divisor` instances.
void feed_instances(GLuint attribute, GLuint divisor, std::size_t offset = 0);

}  // namespace glproof::probes::cells
