// Vertices that come from somewhere other than a buffer, or go to the fixed-function pipeline.
#include <glm/gtc/type_ptr.hpp>

#include "probes/cells/bytes.hpp"
#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

void leave_buffers(const Board& board) {
  if (board.driver.has(rules::vertex_arrays)) glBindVertexArray(0);
  if (board.driver.has(rules::vertex_buffers)) glBindBuffer(GL_ARRAY_BUFFER, 0);
}

// The memory is overwritten as soon as each draw returns.
void draw_from_memory(Board& board) {
  leave_buffers(board);
  Vertices vertices(6);
  board.point_at(vertices.data());
  for (int cell = 0; cell < 4; ++cell) {
    const Vertices next = triangle(cell, color_of(cell));
    std::copy(next.begin(), next.end(), vertices.begin() + 3);
    cell % 2 == 0 ? glDrawArrays(GL_TRIANGLES, 3, 3)
                  : glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, std::array<GLushort, 3>{3, 4, 5}.data());
  }
  board.expect(colors_of(0, 4));
}

void send_vertex_by_vertex(const Vertices& vertices) {
  glBegin(GL_TRIANGLES);
  for (const Vertex& vertex : vertices) {
    glColor4fv(glm::value_ptr(vertex.color));
    glVertex4fv(glm::value_ptr(vertex.position));
  }
  glEnd();
  glColor4f(1, 1, 1, 1);
}

void draw_immediately(Board& board) {
  send_vertex_by_vertex(triangles(colors_of(0, 4)));
  board.expect(colors_of(0, 4));
}

// Compiling the list must draw nothing.
void draw_display_list(Board& board) {
  const GLuint list = glGenLists(1);
  glNewList(list, GL_COMPILE);
  glTranslatef(2.0F / side, 0, 0);
  send_vertex_by_vertex(triangle(0, color_of(1)));
  glEndList();
  for (int call = 0; call < 2; ++call) glCallList(list);
  glDeleteLists(list, 1);
  board.expect({blank, color_of(1), color_of(1)});
}

struct ArrayTypes {
  const char* name;
  Rule promised;
  GLenum position, color;
  void (*append)(Bytes& positions, Bytes& colors, glm::dvec2 position, const Color& color);
};

/// `position_one` and `color_one` are what stands for 1.
template <class Position, int position_one, class Channel, int color_one>
void append_as(Bytes& positions, Bytes& colors, glm::dvec2 position, const Color& color) {
  put(positions, positions.size(), glm::vec<2, Position>(position * double{position_one}));
  put(colors, colors.size(), glm::vec<4, Channel>(color * double{color_one} + (color_one == 1 ? 0 : 0.5)));
}

// Positions are in half pixels, and the matrix takes them to clip space.
void draw_fixed_function_arrays(const ArrayTypes& types, Board& board) {
  leave_buffers(board);
  Bytes positions, colors;
  for (const Vertex& vertex : triangles(colors_of(0, side)))
    types.append(positions, colors, glm::round(glm::dvec2(vertex.position) * double{side}), vertex.color);
  glScalef(1.0F / side, 1.0F / side, 1);
  glVertexPointer(2, types.position, 0, positions.data());
  glColorPointer(4, types.color, 0, colors.data());
  for (const GLenum array : {GL_VERTEX_ARRAY, GL_COLOR_ARRAY}) glEnableClientState(array);
  glDrawArrays(GL_TRIANGLES, 0, 3 * side);
  board.expect(colors_of(0, side));
}

}  // namespace

Checks legacy_checks() {
  const char* affects = "Older applications draw nothing, or draw wrong shapes and colours.";
  const char* use_arrays = "Put the vertices in an array, and call glDrawArrays.";
  Checks checks{
      on_board({"draw", "client-arrays"},
               {"Draws from vertices and indices in the application's memory, which changes after each draw.",
                "Put the vertices and indices in buffers.", affects},
               rules::fixed_function | (es() & spec::native()), draw_from_memory),
      on_board({"draw", "immediate"}, {"Draws between glBegin and glEnd.", use_arrays, affects}, compat(),
               draw_immediately),
      on_board({"draw", "display-list"}, {"Calls a list twice that moves the matrix and draws.", use_arrays, affects},
               compat(), draw_display_list),
  };
  for (const ArrayTypes& types : std::initializer_list<ArrayTypes>{
           {"byte", es1(), GL_BYTE, GL_UNSIGNED_BYTE, append_as<GLbyte, 1, GLubyte, 255>},
           {"short", rules::fixed_function, GL_SHORT, GL_UNSIGNED_BYTE, append_as<GLshort, 1, GLubyte, 255>},
           {"int", compat(), GL_INT, GL_UNSIGNED_SHORT, append_as<GLint, 1, GLushort, 65535>},
           {"fixed", es1(), GL_FIXED, GL_FIXED, append_as<GLfixed, 1 << 16, GLfixed, 1 << 16>},
           {"float", rules::fixed_function, GL_FLOAT, GL_FLOAT, append_as<GLfloat, 1, GLfloat, 1>},
           {"double", compat(), GL_DOUBLE, GL_DOUBLE, append_as<GLdouble, 1, GLdouble, 1>}}) {
    checks.push_back(on_board(row_id("draw", "fixed-function-array", "type", types.name),
                              {"Draws fixed-function positions of this type, with colours of a type to match.",
                               "Convert the arrays to a type that passes.", affects},
                              types.promised, std::bind_front(draw_fixed_function_arrays, types)));
  }
  return checks;
}

}  // namespace glproof::probes::cells
