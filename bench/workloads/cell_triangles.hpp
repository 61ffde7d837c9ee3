#pragma once

#include <functional>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "bench/workloads/resources.hpp"
#include "core/reference/precision.hpp"
#include "engine/gl/handles.hpp"

// What `draw` and `stream` share: one small triangle for each cell of the viewport.
namespace glproof::workloads {

struct Corner {
  glm::vec2 position;
  glm::u8vec4 color;
};

/// A colour that looks random, and is never near black.
glm::u8vec4 paint_of(int key);

/// The first so many, from 0 to 1.
std::vector<reference::Range> palette_of_paints(int count);

/// Three corners for each cell. Throws gl::Unavailable unless the device has memory for so many copies.
std::vector<Corner> cell_triangles(const Resources& resources, Size size, int copies,
                                   const std::function<int(int cell)>& key_of);

/// shaders/cell.glsl, with that expression for the colour.
gl::Program cell_program(const gl::Driver& driver, const std::string& paint, const std::string& declarations = "");

/// A vertex array object, left bound, where the context has them.
std::optional<gl::VertexArray> own_vertex_array(const gl::Driver& driver);

/// Points the attributes at the corners in the bound buffer. They must be enabled too.
void point_at_corners();
void enable_corners();

}  // namespace glproof::workloads
