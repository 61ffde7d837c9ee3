// How vertices become primitives.
#include <limits>

#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

/// Vertices on a grid of 4x4 blocks, and the blocks that they must light.
struct Primitive {
  const char* name;
  GLenum mode;
  Rule promised;
  std::vector<glm::vec2> blocks;
  const char* lit;
};

/// The corners of polygons lie between blocks. Points and lines keep a pixel or more from any edge of one.
Vertices on_blocks(const std::vector<glm::vec2>& blocks, GLenum mode) {
  const float inset = mode < GL_TRIANGLES ? 1.5F : 0;
  Vertices vertices;
  for (const glm::vec2 block : blocks) vertices.push_back({place(block * 4.0F + inset), green});
  return vertices;
}

std::vector<Primitive> primitives() {
  const Rule& always = rules::always;
  const std::vector<glm::vec2> ring{{0, 0}, {3, 0}, {3, 3}, {0, 3}},
      zigzag{{0, 1}, {0, 0}, {2, 1}, {2, 0}, {3, 1}, {3, 0}};
  return {
      {"points", GL_POINTS, always, ring, "#..# .... .... #..#"},
      {"lines", GL_LINES, always, ring, "#### .... .... ####"},
      {"line-strip", GL_LINE_STRIP, always, ring, "#### ...# ...# ####"},
      {"line-loop", GL_LINE_LOOP, always, ring, "#### #..# #..# ####"},
      {"triangles", GL_TRIANGLES, always, {{0, 0}, {1, 0}, {0, 1}, {3, 2}, {4, 2}, {3, 3}}, ".... ...# .... #..."},
      {"triangle-strip", GL_TRIANGLE_STRIP, always, zigzag, ".... .... .... ###."},
      {"triangle-fan",
       GL_TRIANGLE_FAN,
       always,
       {{1, 1}, {2, 1}, {1, 2}, {0, 1}, {1, 0}, {2, 1}},
       ".... .... ##.. ##.."},
      {"quads",
       GL_QUADS,
       compat(),
       {{0, 0}, {2, 0}, {2, 1}, {0, 1}, {3, 2}, {4, 2}, {4, 4}, {3, 4}},
       "...# ...# .... ##.."},
      {"quad-strip", GL_QUAD_STRIP, compat(), zigzag, ".... .... .... ###."},
      {"polygon", GL_POLYGON, compat(), {{1, 1}, {3, 1}, {4, 2}, {3, 3}, {1, 3}}, ".... .### .### ...."},
  };
}

// Every polygon faces the front, as the second triangle of a strip must too.
void draw_primitive(const Primitive& primitive, Board& board) {
  if (board.driver.has(rules::shaders)) gl::enable_point_sprites(board.driver);
  glEnable(GL_CULL_FACE);
  board.draw(on_blocks(primitive.blocks, primitive.mode), primitive.mode);
  board.expect_blocks(primitive.lit);
}

void draw_outline(Board& board) {
  glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  board.draw(on_blocks({{0, 0}, {3, 0}, {3, 3}, {0, 0}, {3, 3}, {0, 3}}, GL_LINES));
  // The diagonal crosses the corners of blocks, so the middle is wiped.
  glEnable(GL_SCISSOR_TEST);
  glScissor(4, 4, 8, 8);
  glClear(GL_COLOR_BUFFER_BIT);
  board.expect_blocks("#### #..# #..# ####");
}

void draw_lines_after_triangles(Board& board, Way way) {
  for (const float row : {0.0F, 2.0F}) {
    board.draw(on_blocks({{0, row}, {1, row}, {0, row + 1}}, GL_TRIANGLES));
    if (way == Way::workaround) {
      glEnable(GL_CULL_FACE);
      glDisable(GL_CULL_FACE);
    }
    board.draw(on_blocks({{1, row + 1}, {3, row + 1}}, GL_LINES), GL_LINES);
  }
  board.expect_blocks(".### #... .### #...");
}

// The indices end just short of the type's largest value, which WebGL 2 takes as a restart; or else past 16 bits.
template <class Index>
void draw_high_indices(GLenum type, Board& board) {
  const int first = sizeof(Index) == 4 ? 70000 : std::numeric_limits<Index>::max() - 3;
  const std::vector<Index> indices{Index(first + 2), Index(first), Index(first + 1), 0, 1, 2};
  Vertices vertices = triangle(0, color_of(0));
  vertices.resize(first);
  for (const Vertex& vertex : triangle(1, color_of(1))) vertices.push_back(vertex);
  board.load(vertices);
  std::optional<gl::Buffer> buffer;
  if (board.driver.has(rules::vertex_buffers)) buffer = make_buffer(GL_ELEMENT_ARRAY_BUFFER, indices);
  glDrawElements(GL_TRIANGLES, std::ssize(indices), type, buffer ? nullptr : indices.data());
  board.expect(colors_of(0, 2));
}

/// Without the restart, the strip would also cover the blocks between its two parts.
template <class Index>
void expect_restart(Board& board, GLenum type, Index restart) {
  board.begin();
  board.load(on_blocks({{0, 1}, {0, 0}, {1, 1}, {1, 0}, {2, 4}, {3, 1}, {3, 0}, {4, 1}, {4, 0}}, GL_TRIANGLES));
  const gl::Buffer buffer = make_buffer<Index>(GL_ELEMENT_ARRAY_BUFFER, {0, 1, 2, 3, restart, 5, 6, 7, 8});
  glDrawElements(GL_TRIANGLE_STRIP, 9, type, nullptr);
  board.expect_blocks(".... .... .... #..#");
}

void restart_at_largest_index(Board& board) {
  if (is_native(board.driver.api())) glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
  expect_restart<GLubyte>(board, GL_UNSIGNED_BYTE, 0xff);
  expect_restart<GLushort>(board, GL_UNSIGNED_SHORT, 0xffff);
  expect_restart<GLuint>(board, GL_UNSIGNED_INT, 0xffffffff);
}

void restart_at_chosen_index(Board& board) {
  glEnable(GL_PRIMITIVE_RESTART);
  glPrimitiveRestartIndex(4);
  expect_restart<GLushort>(board, GL_UNSIGNED_SHORT, 4);
}

// Only from version 4.4 does the section "Primitive Restart" say that draws without indices never restart.
void draw_arrays_past_restart_index(Board& board, Way way) {
  constexpr int cells = 100;
  glEnable(GL_PRIMITIVE_RESTART);
  glPrimitiveRestartIndex(way == Way::direct ? 0xff : 0xffffffff);
  board.draw(triangles(colors_of(0, cells)));
  board.expect(colors_of(0, cells));
}

void choose_provoking_vertex(Board& board) {
  const bool has_flat = board.driver.has(rules::integer_shaders);
  if (has_flat) {
    board.use({.head = "flat VARYING vec4 chosen;",
               .vertex = "pass_on(); chosen = color;",
               .fragment = "fragment = chosen;"});
  } else {
    board.use_fixed_function();
    glShadeModel(GL_FLAT);
  }
  const auto draw_in = [&](int cell) {
    Vertices vertices = triangle(cell, blank);
    for (int corner = 0; corner < 3; ++corner) vertices[corner].color = color_of(corner);
    board.draw(vertices);
  };
  draw_in(0);
  if (!board.driver.has(gl(3, 2))) return board.expect({color_of(2)});
  glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
  draw_in(1);
  board.expect({color_of(2), color_of(0)});
}

}  // namespace

Checks primitive_checks() {
  const char* torn = "Meshes have holes, or triangles that join distant points.";
  const char* join_strips = "Join strips with empty triangles, or use GL_TRIANGLES.";
  const auto index_type = [&](const char* name, const Rule& promised, Work work) {
    return on_board(row_id("draw", "index", "type", name),
                    {"Draws with the lowest and with high indices of this type.",
                     "Split the mesh, and use a type of index that passes.", torn},
                    promised, std::move(work));
  };
  Checks checks{
      index_type("unsigned-byte", rules::always, std::bind_front(draw_high_indices<GLubyte>, GL_UNSIGNED_BYTE)),
      index_type("unsigned-short", rules::always, std::bind_front(draw_high_indices<GLushort>, GL_UNSIGNED_SHORT)),
      index_type("unsigned-int", gl() | es(3, 0) | es("OES_element_index_uint") | es1("OES_element_index_uint"),
                 std::bind_front(draw_high_indices<GLuint>, GL_UNSIGNED_INT)),
      on_board(row_id("draw", "restart", "function", "fixed-index"),
               {"Breaks a strip with the largest value of each type of index.", join_strips, torn},
               rules::fixed_restart, restart_at_largest_index),
      on_board(row_id("draw", "restart", "function", "chosen-index"),
               {"Breaks a strip with an index of the application's choice.", join_strips, torn}, rules::chosen_restart,
               restart_at_chosen_index),
      on_board(
          {"draw", "polygon-mode"},
          {"Draws the edges of two triangles as lines.", "Draw the edges with GL_LINES.", "Wireframe views are wrong."},
          gl(), draw_outline),
      on_board({"draw", "provoking-vertex"},
               {"Shades a triangle flat from its last vertex, and from its first where that can be chosen.",
                "Give all three vertices the same value.", "Faces get the colour or material of their neighbours."},
               rules::integer_shaders | rules::fixed_function, choose_provoking_vertex),
  };
  for (const Primitive& primitive : primitives()) {
    checks.push_back(
        on_board(row_id("draw", "primitive", "type", primitive.name),
                 {"Draws this type of primitive with culling on, and finds which blocks of 4x4 pixels it lit.",
                  "Build the shape from GL_TRIANGLES.", torn},
                 primitive.promised, std::bind_front(draw_primitive, primitive)));
  }
  return engine::joined({
      checks,
      known_faults({
          {"restart-in-draw-arrays",
           draw_arrays_past_restart_index,
           gl(4, 4),
           {"Draws 300 vertices without indices while the restart index is 255.",
            "Set the restart index to 0xffffffff for such draws.", torn},
           "Intel on macOS",
           "ANGLE set_primitive_restart_fixed_index_for_draw_arrays",
           rules::chosen_restart},
          {"lines-after-triangles",
           draw_lines_after_triangles,
           rules::always,
           {"Draws triangles and lines by turns, with no other change of state.",
            "Turn culling on and off again before the lines.", "Outlines and hairlines are missing."},
           "Adreno 3xx",
           "Skia fRequiresCullFaceEnableDisableWhenDrawingLinesAfterNonLines"},
      }),
  });
}

}  // namespace glproof::probes::cells
