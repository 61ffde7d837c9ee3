#pragma once

#include "probes/cells/board.hpp"

namespace glproof::probes::cells {

/// Not 0, which a block has before it is given one.
inline constexpr GLuint paint_binding = 2;

/// Throws Wrong unless the block is active.
void bind_block(const gl::Program& program, const char* name, GLuint binding);

/// Uses a program that draws in the colour at the start of the range that is bound to `paint_binding`.
void use_paint_block(Board& board);

}  // namespace glproof::probes::cells
