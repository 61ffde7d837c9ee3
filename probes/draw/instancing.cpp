#include "probes/draw/instancing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace glproof::probes::cells {
namespace {

std::vector<glm::vec2> along_a_row(int cells) {
  return reference::generate({cells, 1}, [](int x, int) { return glm::vec2(x, 0); }).texels;
}

enum class Indices { none, from_buffer };

/// Draws the first triangle that is loaded.
void draw_instances(int instances, Indices indices) {
  if (indices == Indices::none) return glDrawArraysInstanced(GL_TRIANGLES, 0, 3, instances);
  const gl::Buffer buffer = make_buffer<GLushort>(GL_ELEMENT_ARRAY_BUFFER, {0, 1, 2});
  glDrawElementsInstanced(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, nullptr, instances);
}

/// The colours come from a new buffer of just the size needed. The workaround repeats each on the CPU.
void expect_divided(Board& board, int instances, int divisor, Indices indices, Way way = Way::direct) {
  board.begin();
  use_shifting_program(board);
  board.load(triangle(0, red));
  const gl::Buffer shifts = shift_instances(along_a_row(instances));
  Colors expected;
  std::vector<glm::vec4> colors;
  for (int instance = 0; instance < instances; ++instance) {
    expected.push_back(color_of(100 * instances + instance / divisor));
    if (instance % divisor == 0 || way == Way::workaround) colors.emplace_back(expected.back());
  }
  const gl::Buffer buffer = make_buffer(GL_ARRAY_BUFFER, colors);
  feed_instances(location::color, way == Way::direct ? divisor : 1);
  draw_instances(instances, indices);
  board.expect(expected, fmt::format("{} instances with a divisor of {}", instances, divisor));
}

void divide_instances(Board& board) {
  for (const int divisor : {1, 2, 5}) expect_divided(board, 11, divisor, Indices::none);
  glVertexAttribDivisor(location::color, 0);
  glDisableVertexAttribArray(location::extra);
  board.begin();
  board.use({});
  board.draw(triangles(colors_of(0, 3)));
  board.expect(colors_of(0, 3), "with the divisor back at 0");
}

void repeat_divisor(Board& board, Way way) {
  for (const Indices indices : {Indices::none, Indices::from_buffer}) {
    for (const glm::ivec2 draw : {glm::ivec2(8, 4), glm::ivec2(6, 4), glm::ivec2(6, 3), glm::ivec2(8, 3)}) {
      std::optional<gl::VertexArray> array;
      if (board.driver.has(rules::vertex_arrays)) glBindVertexArray(array.emplace().id());
      expect_divided(board, draw.x, draw.y, indices, way);
    }
  }
}

// One instance in 157 lands on the board, the last of all among them.
void draw_many_instances(Board& board, Way way) {
  constexpr int spacing = 157, instances = spacing * side * side;
  const int batch = way == Way::direct ? instances : 0x4000;
  std::vector<glm::vec2> cells(instances, glm::vec2(2 * side));
  for (int cell = 0; cell < side * side; ++cell) cells[(cell + 1) * spacing - 1] = corner_of(cell);
  use_shifting_program(board);
  board.load(triangle(0, green));
  const gl::Buffer shifts = shift_instances(cells);
  for (int first = 0; first < instances; first += batch) {
    feed_instances(location::extra, 1, first * sizeof(glm::vec4));
    draw_instances(std::min(batch, instances - first), Indices::none);
  }
  board.expect(Colors(board_size.area(), green));
}

/// The vertex shader must put the instance's number in `id`, and call pass_on.
void expect_instance_ids(Board& board, const std::string& start) {
  board.use({.vertex = start + " gl_Position.x += float(id) / 8.0; tint.r = float(id) / 15.0;"});
  board.load(triangle(0, green));
  const Colors expected = picture([](int x, int y) { return y == 0 ? Color(x / 15.0, 1, 0, 1) : blank; });
  for (const Indices indices : {Indices::none, Indices::from_buffer}) {
    board.begin();
    draw_instances(side, indices);
    board.expect(expected);
  }
}

constexpr const char* id_read_last = "pass_on(); int id = gl_InstanceID;";

void read_instance_id_first(Board& board, Way way) {
  expect_instance_ids(board, way == Way::direct ? "int id = gl_InstanceID; pass_on();" : id_read_last);
}

/// Shows in red which triangle gl_VertexID plus the uniform `base` belongs to.
const gl::Program& use_vertex_id_program(Board& board) {
  return board.use(
      {.vertex_head = "uniform int base;", .vertex = "pass_on(); tint.r = float((gl_VertexID + base) / 3) / 5.0;"});
}

Color with_id(int triangle) { return {triangle / 5.0, 1, 0, 1}; }

void read_vertex_id(Board& board) {
  glUniform1i(use_vertex_id_program(board).uniform("base"), 0);
  board.load(triangles(Colors(5, green)));
  glDrawArrays(GL_TRIANGLES, 3, 6);
  const gl::Buffer indices = make_buffer<GLushort>(GL_ELEMENT_ARRAY_BUFFER, {12, 13, 14});
  glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, nullptr);
  board.expect({blank, with_id(1), with_id(2), blank, with_id(4)});
}

void read_vertex_id_with_base(Board& board, Way way) {
  constexpr int base = 6;
  glUniform1i(use_vertex_id_program(board).uniform("base"), way == Way::direct ? 0 : base);
  board.load(triangles(Colors(4, green)));
  const gl::Buffer indices = make_buffer<GLushort>(GL_ELEMENT_ARRAY_BUFFER, {3, 4, 5});
  if (way == Way::workaround) board.point_at(at_byte(base * sizeof(Vertex)));
  glDrawElementsBaseVertex(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, nullptr, way == Way::direct ? base : 0);
  board.expect({blank, blank, blank, with_id(3)});
}

// gl_InstanceID does not count the base instance (OpenGL 4.6 section 11.1.3.9).
void read_draw_parameters(Board& board) {
  const bool is_core = board.driver.has(gl(4, 6));
  Code code{.vertex = fmt::format(
                "pass_on(); tint = vec4(gl_DrawID{0}, gl_BaseVertex{0}, gl_BaseInstance{0}, gl_InstanceID + 1) / 15.0;",
                is_core ? "" : "ARB")};
  if (!is_core) code.vertex_extensions = {"GL_ARB_shader_draw_parameters"};
  board.use(code);
  board.load(triangles(Colors(3, red)));
  const gl::Buffer indices = make_buffer<GLushort>(GL_ELEMENT_ARRAY_BUFFER, {0, 1, 2});
  const gl::Buffer commands = make_buffer<GLuint>(GL_DRAW_INDIRECT_BUFFER, {3, 1, 0, 6, 9, 3, 1, 0, 3, 12});
  glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_SHORT, nullptr, 2, 0);
  board.expect({blank, Color(1, 3, 12, 1) / 15.0, Color(0, 6, 9, 1) / 15.0});
}

}  // namespace

void use_shifting_program(Board& board) {
  board.use({.vertex_head = "ATTRIBUTE vec4 extra0;", .vertex = "pass_on(); gl_Position += extra0;"});
}

gl::Buffer shift_instances(const std::vector<glm::vec2>& cells) {
  std::vector<glm::vec4> shifts;
  shifts.reserve(cells.size());
  for (const glm::vec2 cell : cells) shifts.emplace_back(cell.x * 2 / side, cell.y * 2 / side, 0, 0);
  gl::Buffer buffer = make_buffer(GL_ARRAY_BUFFER, shifts);
  feed_instances(location::extra, 1);
  return buffer;
}

void feed_instances(GLuint attribute, GLuint divisor, std::size_t offset) {
  glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, 0, at_byte(offset));
  glEnableVertexAttribArray(attribute);
  glVertexAttribDivisor(attribute, divisor);
}

Checks instance_checks() {
  const Rule instance_id = (gl(3, 1) & glsl(140)) | es(3, 0);
  const char* as_attribute = "Pass the number as a vertex attribute.";
  const char* wrong_instances = "Crowds, foliage and particles are misplaced, or get each other's colours.";
  const char* wrong_data = "Shaders that fetch their own vertex data get that of other vertices.";
  return engine::joined({
      {on_board({"draw", "divisor"},
                {"Colours eleven instances from an array with divisors of 1, 2 and 5, and then sets it back to 0.",
                 "Repeat the values and use a divisor of 1, or draw each instance by itself.", wrong_instances},
                rules::instancing, divide_instances),
       on_board(
           {"draw", "instance-id"},
           {"Places and colours instances by gl_InstanceID, with and without indices.", as_attribute, wrong_instances},
           instance_id, [](Board& board) { expect_instance_ids(board, id_read_last); }),
       on_board({"draw", "vertex-id"},
                {"Shows gl_VertexID in a draw that starts past the first vertex, and in one with indices.",
                 as_attribute, wrong_data},
                rules::integer_shaders, read_vertex_id),
       on_board({"draw", "draw-parameters"},
                {"Shows gl_DrawID, gl_BaseVertex and gl_BaseInstance in two indirect draws.", as_attribute, wrong_data},
                gl(4, 6) | (gl(4, 3) & gl("ARB_shader_draw_parameters")), read_draw_parameters)},
      known_faults({
          {"vertex-id-base",
           read_vertex_id_with_base,
           rules::base_vertex & rules::integer_shaders,
           {"Shows gl_VertexID in a draw with a base vertex, which it must include.",
            "Move the attribute pointers instead, and add the base from a uniform.", wrong_data},
           "AMD on macOS",
           "ANGLE vertex_ID_does_not_include_base_vertex"},
          {"instance-id-early",
           read_instance_id_first,
           instance_id,
           {"Reads gl_InstanceID before anything else in the shader.", "Read a vertex attribute first.",
            wrong_instances},
           "PowerVR GE8320",
           "Filament powervr_shader_workarounds"},
          {"same-divisor-redraw",
           repeat_divisor,
           rules::instancing,
           {"Draws and reads back with one divisor twice, with different numbers of instances.",
            "Repeat the values, and use a divisor of 1.", wrong_instances},
           "AMD on macOS",
           "WebGL instanced-rendering-bug"},
          {"many-instances-crash",
           draw_many_instances,
           rules::instancing,
           {"Draws 40,192 instances in one call.", "Draw at most 16,384 instances at a time.",
            "The application crashes when a scene has many particles or glyphs."},
           "PowerVR Rogue",
           "Skia fMaxInstancesPerDrawWithoutCrashing"},
      }),
  });
}

}  // namespace glproof::probes::cells
