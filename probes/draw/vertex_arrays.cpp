#include <cstddef>

#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

/// Two triangles for a cell, of which the indices pick the one that is not red.
struct IndexedMesh {
  explicit IndexedMesh(int cell) {
    Vertices both = triangle(cell, cell % 2 == 0 ? color_of(cell) : red);
    for (const Vertex& vertex : triangle(cell, cell % 2 == 0 ? red : color_of(cell))) both.push_back(vertex);
    vertices = make_buffer(GL_ARRAY_BUFFER, both);
    indices = make_buffer<GLushort>(GL_ELEMENT_ARRAY_BUFFER,
                                    cell % 2 == 0 ? std::vector<GLushort>{0, 1, 2} : std::vector<GLushort>{3, 4, 5});
  }

  gl::Buffer vertices, indices;
};

void draw_three_indices() { glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, nullptr); }

// All are set up before any is drawn, and the last has a constant colour in place of its array.
void switch_vertex_arrays(Board& board, Way way) {
  const std::array<gl::VertexArray, 4> arrays;
  std::vector<IndexedMesh> meshes;
  for (const gl::VertexArray& array : arrays) {
    glBindVertexArray(array.id());
    meshes.emplace_back(std::ssize(meshes));
    board.point_at();
  }
  glDisableVertexAttribArray(location::color);
  glBindBuffer(GL_ARRAY_BUFFER, 0);
  for (const int cell : {1, 3, 0, 2}) {
    glBindVertexArray(arrays.at(cell).id());
    if (way == Way::workaround) glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes[cell].indices.id());
    glVertexAttrib4f(location::color, 0, 1, 0, 1);
    draw_three_indices();
  }
  board.expect({color_of(0), color_of(1), color_of(2), green});
}

constexpr GLuint vertex_binding = 3, instance_binding = 5;

constexpr std::array<std::pair<GLuint, GLuint>, 2> vertex_fields{
    {{location::position, offsetof(Vertex, position)}, {location::color, offsetof(Vertex, color)}}};

// The format is set once. Then the buffer and its offset change, and last the colours move to a binding of their own.
void bind_vertex_buffers(Board& board) {
  const std::array buffers{make_buffer(GL_ARRAY_BUFFER, triangles({color_of(0), red})),
                           make_buffer(GL_ARRAY_BUFFER, triangles({red, color_of(1), red})),
                           make_buffer(GL_ARRAY_BUFFER, std::vector<glm::vec4>{red, green})};
  board.use({});
  for (const auto& [attribute, offset] : vertex_fields) {
    glVertexAttribFormat(attribute, 4, GL_FLOAT, GL_FALSE, offset);
    glVertexAttribBinding(attribute, vertex_binding);
    glEnableVertexAttribArray(attribute);
  }
  for (const int cell : {0, 1}) {
    glBindVertexBuffer(vertex_binding, buffers.at(cell).id(), 3 * cell * sizeof(Vertex), sizeof(Vertex));
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
  glVertexAttribBinding(location::color, instance_binding);
  glBindVertexBuffer(instance_binding, buffers[2].id(), 0, sizeof(glm::vec4));
  glVertexBindingDivisor(instance_binding, 1);
  glDrawArraysInstanced(GL_TRIANGLES, 3, 3, 1);
  board.expect({color_of(0), color_of(1), green});
}

// Nothing is bound until the draws. The second array takes its colours by instance.
void build_arrays_directly(Board& board) {
  using NamedBuffer = gl::Handle<&glad_glCreateBuffers, &glad_glDeleteBuffers>;
  const NamedBuffer vertices, indices;
  glNamedBufferData(vertices.id(), 9 * sizeof(Vertex), triangles({green, color_of(1), red}).data(), GL_STATIC_DRAW);
  glNamedBufferData(indices.id(), 3 * sizeof(GLushort), std::array<GLushort, 3>{3, 4, 5}.data(), GL_STATIC_DRAW);
  const std::array<gl::Handle<&glad_glCreateVertexArrays, &glad_glDeleteVertexArrays>, 2> arrays;
  for (const int number : {0, 1}) {
    const GLuint array = arrays.at(number).id();
    for (const auto& [attribute, offset] : vertex_fields) {
      glVertexArrayAttribFormat(array, attribute, 4, GL_FLOAT, GL_FALSE, offset);
      glVertexArrayAttribBinding(array, attribute, vertex_binding);
      glEnableVertexArrayAttrib(array, attribute);
    }
    glVertexArrayVertexBuffer(array, vertex_binding, vertices.id(), 3 * number * sizeof(Vertex), sizeof(Vertex));
    glVertexArrayElementBuffer(array, indices.id());
  }
  glVertexArrayAttribBinding(arrays[1].id(), location::color, instance_binding);
  glVertexArrayVertexBuffer(arrays[1].id(), instance_binding, vertices.id(), 0, sizeof(Vertex));
  glVertexArrayBindingDivisor(arrays[1].id(), instance_binding, 1);
  gl::throw_on_error("building the vertex arrays");
  board.use({});
  for (const auto& array : arrays) {
    glBindVertexArray(array.id());
    draw_three_indices();
  }
  board.expect({blank, color_of(1), green});
}

}  // namespace

Checks vertex_array_checks() {
  const Rule objects =
      rules::vertex_arrays | (gl(2, 0) & gl("ARB_vertex_array_object")) | es("OES_vertex_array_object");
  const char* affects = "Meshes are missing, or are drawn with the vertices of others.";
  return engine::joined({
      {on_board({"draw", "vertex-array"},
                {"Sets up four vertex array objects, and then draws from each with its index buffer bound anew.",
                 "Use one object, and set its arrays before each draw.", affects},
                objects, [](Board& board) { switch_vertex_arrays(board, Way::workaround); }),
       on_board({"draw", "vertex-binding"},
                {"Sets a vertex format once, and changes buffers, offsets and a divisor through bindings.",
                 "Use glVertexAttribPointer.", affects},
                gl(4, 3) | (gl(3, 3) & gl("ARB_vertex_attrib_binding")) | es(3, 1), bind_vertex_buffers),
       on_board({"draw", "named-vertex-array"},
                {"Creates and fills buffers and vertex arrays by the direct-state calls alone.",
                 "Bind each object to change it.", affects},
                gl(4, 5) | (rules::direct_state & gl("ARB_vertex_attrib_binding")), build_arrays_directly)},
      known_faults({{"vao-forgets-indices",
                     switch_vertex_arrays,
                     objects,
                     {"Draws from vertex array objects without binding their index buffers again.",
                      "Bind the index buffer after each glBindVertexArray.", affects},
                     "Mali; Intel",
                     "Filament vao_doesnt_store_element_array_buffer_binding"}}),
  });
}

}  // namespace glproof::probes::cells
