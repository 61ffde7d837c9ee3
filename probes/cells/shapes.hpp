#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "core/reference/image.hpp"

// What is drawn on a Board. Its pixels are its cells, numbered along the rows from the bottom left.
namespace glproof::probes::cells {

inline constexpr int side = 16;
inline constexpr Size board_size{side, side};

using Colors = std::vector<reference::Color>;

inline constexpr reference::Color blank{0, 0, 0, 0}, green{0, 1, 0, 1}, red{1, 0, 0, 1};

/// A colour that looks random, and that eight bits hold exactly.
reference::Color color_of(int key);

/// Those of `count` keys in a row.
Colors colors_of(int first_key, int count);

struct Vertex {
  glm::vec4 position, color;
};
using Vertices = std::vector<Vertex>;

/// A place in pixels, in clip space.
glm::vec4 place(glm::vec2 pixels, float z = 0);

glm::ivec2 corner_of(int cell);

/// An anticlockwise triangle that holds the centre of that cell and of no other. `z` runs from -1 to 1.
Vertices triangle(int cell, const reference::Color& color, float z = 0);

/// One for each colour, in cells that follow each other.
Vertices triangles(const Colors& colors, int first_cell = 0, float z = 0);

/// Two anticlockwise triangles that cover the viewport.
Vertices sheet(const reference::Color& color, float z = 0);

/// A triangle for the cell that `aim_at` chose.
Vertices aimed_triangle(const reference::Color& color);

/// Shrinks the viewport to one cell.
void aim_at(int cell);

/// With each triangle turned to face the other way.
Vertices reversed(Vertices vertices);

/// The colour of each cell, from its column and row.
template <class Function>
Colors picture(Function color_at) {
  return reference::generate(board_size, color_at).texels;
}

}  // namespace glproof::probes::cells
