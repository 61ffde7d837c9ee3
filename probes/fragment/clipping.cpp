// Which fragments a primitive makes at all.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

struct Box {
  int x, y, width, height;

  [[nodiscard]] bool holds(int column, int row) const {
    return column >= x && column < x + width && row >= y && row < y + height;
  }
};

/// Inside the board, and over each of two corners.
constexpr auto boxes = std::to_array<Box>({{2, 3, 9, 5}, {-3, -2, 6, 7}, {10, 6, 20, 20}});

/// Draws a sheet in each, and returns what the board must show.
Colors fill_boxes(Board& board, void(GLAD_API_PTR* confine)(GLint, GLint, GLsizei, GLsizei)) {
  Colors expected(board_size.area(), blank);
  int key = 0;
  for (const Box& box : boxes) {
    confine(box.x, box.y, box.width, box.height);
    board.draw(sheet(color_of(++key)));
    expected = picture([&](int x, int y) { return box.holds(x, y) ? color_of(key) : expected[y * side + x]; });
  }
  return expected;
}

void scissor_draws(Board& board) {
  glEnable(GL_SCISSOR_TEST);
  board.expect(fill_boxes(board, glScissor));
}

// The test is of a fragment's pixel, so it keeps all of its samples or none.
void scissor_samples(Board& board) {
  board.retarget({rgba8_color}, 4);
  glEnable(GL_SCISSOR_TEST);
  const Colors expected = fill_boxes(board, glScissor);
  glDisable(GL_SCISSOR_TEST);
  board.resolve();
  board.expect(expected, "", 2);
}

void move_viewport(Board& board) { board.expect(fill_boxes(board, glViewport)); }

// A sheet that reaches far outside the view, and crosses the near and far planes a quarter of the way from each side.
void clip_to_view(Board& board) {
  Vertices tilted = sheet(green);
  for (Vertex& vertex : tilted)
    vertex.position = 3.0F * glm::vec4(4.0F * glm::vec2(vertex.position), 8 * vertex.position.x, 1);
  board.draw(tilted);
  board.expect(picture([](int x, int) { return x >= side / 4 && x < 3 * side / 4 ? green : blank; }));
}

void cull_faces(Board& board) {
  glEnable(GL_CULL_FACE);
  Colors expected;
  for (const GLenum front : {GL_CCW, GL_CW}) {
    for (const GLenum culled : {GL_FRONT, GL_BACK, GL_FRONT_AND_BACK}) {
      for (const GLenum winding : {GL_CCW, GL_CW}) {
        glFrontFace(front);
        glCullFace(culled);
        const Vertices face = triangle(std::ssize(expected), green);
        board.draw(winding == GL_CCW ? face : reversed(face));
        expected.push_back(culled == (winding == front ? GL_BACK : GL_FRONT) ? green : blank);
      }
    }
  }
  board.expect(expected);
}

void tell_faces_apart(Board& board) {
  board.use({.fragment = "fragment = gl_FrontFacing ? tint : tint.grba;"});
  for (int cell = 0; cell < 4; ++cell) {
    glFrontFace(cell < 2 ? GL_CCW : GL_CW);
    board.draw(cell % 2 == 0 ? triangle(cell, green) : reversed(triangle(cell, green)));
  }
  board.expect({green, red, red, green});
}

void clip_by_plane(Board& board) {
  board.use_fixed_function();
  if (is_es(board.driver.api())) {
    glClipPlanef(GL_CLIP_PLANE0, std::array{-1.0F, 0.0F, 0.0F, 0.5F}.data());
  } else {
    glClipPlane(GL_CLIP_PLANE0, std::array{-1.0, 0.0, 0.0, 0.5}.data());
  }
  glEnable(GL_CLIP_PLANE0);
  board.draw(sheet(green));
  board.expect(picture([](int x, int) { return x < 3 * side / 4 ? green : blank; }));
}

/// The first distance keeps the right half, and the second the top quarter. Each set of switches is a bit mask.
void expect_clip_distances(Board& board, std::initializer_list<int> switches, Way way) {
  Code code{.vertex_head = "uniform vec2 weights;", .vertex = R"(
  pass_on();
  gl_ClipDistance[0] = mix(1.0, position.x, weights.x);
  gl_ClipDistance[1] = mix(1.0, position.y - 0.5, weights.y);)"};
  if (is_es(board.driver.api()))
    code.vertex_extensions = {is_web(board.driver.api()) ? "GL_ANGLE_clip_cull_distance" : "GL_EXT_clip_cull_distance"};
  const gl::Program& program = board.use(code);
  for (const int on : switches) {
    const bool first = (on & 1) != 0, second = (on & 2) != 0;
    first ? glEnable(GL_CLIP_DISTANCE0) : glDisable(GL_CLIP_DISTANCE0);
    second ? glEnable(GL_CLIP_DISTANCE1) : glDisable(GL_CLIP_DISTANCE1);
    glUniform2f(program.uniform("weights"), first || way == Way::direct ? 1 : 0, second || way == Way::direct ? 1 : 0);
    board.begin();
    board.draw(sheet(green));
    board.expect(
        picture([&](int x, int y) { return (first && x < side / 2) || (second && y < 3 * side / 4) ? blank : green; }),
        fmt::format("with the switches at {:02b}", on));
  }
}

void discard_primitives(Board& board) {
  for (int cell = 0; cell < 3; ++cell) {
    cell == 1 ? glEnable(GL_RASTERIZER_DISCARD) : glDisable(GL_RASTERIZER_DISCARD);
    board.draw(triangle(cell, green));
  }
  board.expect({green, blank, green});
}

// One row through the right half of the point. A size that is not whole may round either way.
void draw_oversized_point(Board& board, Way way) {
  constexpr int margin = 8;
  const double largest = gl::largest_point(board.driver);
  const Size row{static_cast<int>(largest) / 2 + margin, 1};
  if (board.driver.has(rules::fbo) && row.width > gl::largest_target(board.driver))
    throw gl::Unavailable("no target is wide enough to show the edge of the largest point");
  const gl::Canvas canvas(board.driver, row);
  canvas.begin();
  const gl::Program& program =
      board.use({.vertex_head = "uniform vec2 sizes;",
                 .vertex = way == Way::direct ? "pass_on(); gl_PointSize = sizes.x;"
                                              : "pass_on(); gl_PointSize = min(sizes.x, sizes.y);"});
  glUniform2f(program.uniform("sizes"), largest + 4 * margin, largest);
  gl::enable_point_sprites(board.driver);
  board.draw({{{1.0 / row.width - 1, 0, 0, 1}, green}}, GL_POINTS);
  expect(gl::read_pixels(row), reference::generate(row, [&](int x, int) {
           const Range range{x + 1 < largest / 2 ? green : blank, x - 1 < largest / 2 ? green : blank};
           return range.widened(Color(1.001 / 255));
         }));
}

}  // namespace

Checks clipping_checks() {
  const char* discard_instead = "Discard the unwanted fragments in the shader.";
  const char* wrong_cut =
      "Reflections, portals and cut-away views show what should be cut off, or lose what should stay.";
  const char* wrong_faces = "Objects look inside out, or are lit from the wrong side.";
  return engine::joined({
      {on_board({"fragment", "scissor"},
                {"Draws through scissor boxes inside the target and over its edges.", discard_instead,
                 "Parts of a user interface spill out of their panels."},
                rules::always, scissor_draws),
       on_board({"fragment", "scissor-multisampled"},
                {"As fragment/scissor, on a target with four samples.", discard_instead,
                 "With antialiasing on, panels get a faint line along their edges."},
                gl(3, 0) | es(3, 0), scissor_samples),
       on_board({"fragment", "viewport"},
                {"Draws through viewports inside the target and over its edges.",
                 "Keep the viewport on the whole target, and move the vertices.",
                 "Split screens and atlases are drawn in the wrong place."},
                rules::always, move_viewport),
       on_board({"fragment", "clip-volume"},
                {"Draws a sheet that crosses all six planes of the view.", "Clip large triangles on the CPU.",
                 "Floors and walls near the camera vanish or smear."},
                rules::always, clip_to_view),
       on_board({"fragment", "cull"},
                {"Draws both windings with each choice of front face and of culled face.",
                 "Leave culling off, and rely on the depth test.", wrong_faces},
                rules::always, cull_faces),
       on_board({"fragment", "front-facing"},
                {"Reads gl_FrontFacing for both windings, with each choice of front face.",
                 "Draw each side by itself, with the other culled.", wrong_faces},
                rules::shaders, tell_faces_apart),
       on_board({"fragment", "clip-plane"},
                {"Cuts a sheet with a plane of the fixed-function pipeline.", "Clip on the CPU.", wrong_cut},
                rules::fixed_function, clip_by_plane),
       on_board({"fragment", "clip-distance"},
                {"Cuts a sheet with two distances from the vertex shader.", discard_instead, wrong_cut},
                rules::clip_distance, [](Board& board) { expect_clip_distances(board, {3}, Way::direct); }),
       on_board({"fragment", "rasterizer-discard"},
                {"Turns rasterising off for the second of three draws.", "Scissor to an empty box instead.",
                 "Passes that only capture vertices draw on the screen."},
                rules::transform_feedback, discard_primitives)},
      known_faults({
          {"clip-distance-enable",
           [](Board& board, Way way) {
             expect_clip_distances(board, {2, 0}, way);
           },
           rules::clip_distance,
           {"Writes two clip distances while one or both are switched off.",
            "Write a positive distance for each plane that is off.", wrong_cut},
           "Adreno",
           "ANGLE emulate_clip_distance_state"},
          {"point-size-range",
           draw_oversized_point,
           rules::shaders,
           {"Asks for a point larger than the advertised range, which must get the largest size in it.",
            "Clamp gl_PointSize to the range in the shader.", "Particles near the camera have the wrong size."},
           "Android; NVIDIA",
           "ANGLE clamp_point_size"},
      }),
  });
}

}  // namespace glproof::probes::cells
