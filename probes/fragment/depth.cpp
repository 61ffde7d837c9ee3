#include "engine/gl/pipeline_state.hpp"
#include "probes/cells/checks.hpp"
#include "probes/fragment/comparisons.hpp"

namespace glproof::probes::cells {
namespace {

/// Leaves the first cells red, at a depth of a half, and the depth test on.
void lay_red_floor(Board& board, int cells) {
  board.add_depth();
  glEnable(GL_DEPTH_TEST);
  board.draw(triangles(Colors(cells, red)));
}

// The same vertices give the same depth (OpenGL 4.6 appendix A.3), so equality is exact.
void compare_depths(const Comparison& comparison, Board& board) {
  lay_red_floor(board, 3);
  glDepthFunc(comparison.value);
  Colors expected;
  for (int cell = 0; cell < 3; ++cell) {
    board.draw(triangle(cell, green, 0.01F * static_cast<float>(cell - 1)));
    expected.push_back(comparison.passes.at(cell) ? green : red);
  }
  board.expect(expected);
}

// A near triangle hides a later one only if it was both tested and allowed to write.
void mask_depth(Board& board) {
  lay_red_floor(board, 3);
  board.draw(triangle(0, red, -0.8F));
  glDepthMask(GL_FALSE);
  board.draw(triangle(1, red, -0.8F));
  glDepthMask(GL_TRUE);
  glDisable(GL_DEPTH_TEST);
  board.draw(triangle(2, red, -0.8F));
  glEnable(GL_DEPTH_TEST);
  board.draw(triangles(Colors(3, green), 0, -0.4F));
  board.expect({red, green, green});
}

void map_depth(Board& board) {
  lay_red_floor(board, 4);
  gl::set_depth_range(board.driver, 0.1F, 0.6F);
  board.draw(triangle(0, green, 0.55F));
  board.draw(triangle(1, green, 0.65F));
  gl::set_depth_range(board.driver, 0.4F, 0.9F);
  board.draw(triangle(2, green, -0.65F));
  board.draw(triangle(3, green, -0.55F));
  board.expect({green, red, green, red});
}

void offset_polygons(Board& board) {
  lay_red_floor(board, 4);
  glEnable(GL_POLYGON_OFFSET_FILL);
  for (const int cell : {0, 1}) {
    glPolygonOffset(0, cell == 0 ? -4 : 4);
    board.draw(triangle(cell, green));
  }
  // Its depth grows by 0.05 a pixel, and lies 0.1 behind the floor at the centre of the cell.
  for (const int cell : {2, 3}) {
    Vertices sloped = triangle(cell, green, 0.15F);
    sloped[2].position.z = 0.25F;
    glPolygonOffset(cell == 2 ? -3 : -1, 0);
    board.draw(sloped);
  }
  board.expect({green, red, green, red});
}

void clamp_depth(Board& board) {
  lay_red_floor(board, 3);
  glEnable(GL_DEPTH_CLAMP);
  board.draw(triangle(0, green, -2));
  board.draw(triangle(1, green, 2));
  glDisable(GL_DEPTH_CLAMP);
  board.draw(triangle(2, green, -2));
  board.expect({green, red, red});
}

/// With a depth range that is symmetric about a half.
void expect_zero_to_one(Board& board) {
  board.draw(triangle(0, green, 0.25F));
  board.draw(triangle(1, green, 0.75F));
  board.draw(triangle(2, green, -0.5F));
  board.expect({green, red, red}, "GL_ZERO_TO_ONE");
}

void control_clipping(Board& board) {
  lay_red_floor(board, 3);
  glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  expect_zero_to_one(board);
  glClipControl(GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
  gl::begin_pass(board_size);
  board.draw(triangle(side * (side - 1), green));
  board.expect({green}, "GL_UPPER_LEFT");
}

void change_clip_control_alone(Board& board, Way way) {
  gl::set_depth_range(board.driver, 0.125F, 0.875F);
  lay_red_floor(board, 3);
  glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  if (way == Way::workaround) gl::set_depth_range(board.driver, 0.125F, 0.875F);
  expect_zero_to_one(board);
}

void write_depth(Board& board) {
  lay_red_floor(board, 2);
  Code code{.fragment = "fragment = tint; gl_FragDepth = tint.b;"};
  if (!board.driver.has(gl() | es(3, 0)))
    code = {.fragment = "fragment = tint; gl_FragDepthEXT = tint.b;", .fragment_extensions = {"GL_EXT_frag_depth"}};
  board.use(code);
  const Color in_front{0, 1, 0.4, 1}, behind{0, 1, 0.6, 1};
  board.draw(triangle(0, in_front, 0.9F));
  board.draw(triangle(1, behind, -0.9F));
  board.use({});
  board.draw(triangle(0, red, -0.1F));
  board.expect({in_front, red});
}

// OpenGL ES 3.0 section 3.9.2.3: for a float buffer, "conversion is not performed but clamping is".
void write_depth_out_of_range(Board& board, Way way) {
  board.retarget({rgba8_color, {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F}});
  const gl::Program& program =
      board.use({.fragment_head = "uniform float depth;",
                 .fragment = way == Way::direct ? "fragment = tint; gl_FragDepth = depth;"
                                                : "fragment = tint; gl_FragDepth = clamp(depth, 0.0, 1.0);"});
  const auto draw = [&](int cell, const Color& color, float depth) {
    glUniform1f(program.uniform("depth"), depth);
    board.draw(triangle(cell, color));
  };
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_ALWAYS);
  draw(0, red, 2);
  draw(1, red, -1);
  glDepthFunc(GL_EQUAL);
  draw(0, green, 1);
  draw(1, green, 0);
  board.expect({green, green});
}

void discard_fragments(Board& board) {
  lay_red_floor(board, 2);
  board.use({.fragment = "if (tint.g < 0.5) discard; fragment = tint;"});
  board.draw(triangles({green, {0, 0, 1, 1}}, 0, -0.8F));
  board.expect({green, red}, "colour");
  board.draw(triangles(Colors(2, Color(1)), 0, -0.4F));
  board.expect({green, Color(1)}, "depth");
}

}  // namespace

Checks depth_checks() {
  const char* wrong_order = "Things that are behind others show through them, or things in front vanish.";
  Checks checks{
      on_board({"fragment", "depth-mask"},
               {"Draws with depth writes on, masked, and with the test off, and finds which of them wrote.",
                "Sort transparent things and draw them last.", wrong_order},
               rules::always, mask_depth),
      on_board({"fragment", "depth-range"},
               {"Draws just in front of and just behind a floor, through two depth ranges.",
                "Leave the range at 0 to 1, and scale z in the projection.", wrong_order},
               rules::always, map_depth),
      on_board({"fragment", "polygon-offset"},
               {"Moves flat triangles by units and sloped ones by a factor, to either side of a floor.",
                "Move the vertices towards the eye instead.", "Decals flicker, and shadows get stripes."},
               rules::always, offset_polygons),
      on_board({"fragment", "depth-clamp"},
               {"Draws beyond the near and far planes, with depth clamping on and off.",
                "Clamp z to w in the vertex shader.", "Shadow casters near the light lose their shadows."},
               rules::depth_clamp, clamp_depth),
      on_board({"fragment", "clip-control"},
               {"Draws with depth from 0 to 1, and with the origin at the upper left.",
                "Convert y and z in the vertex shader.", "The picture is upside down, or depth is tested wrongly."},
               rules::clip_control, control_clipping),
      on_board({"fragment", "frag-depth"},
               {"Writes depth from the fragment shader, against the depth of the vertices.",
                "Draw real geometry at that depth.", wrong_order},
               gl(2, 0) | es(3, 0) | es("EXT_frag_depth"), write_depth),
      on_board({"fragment", "discard"},
               {"Discards fragments, which must leave both colour and depth alone.", "Blend, with depth writes masked.",
                "Leaves and fences show as solid cards, or hide what is behind."},
               rules::shaders, discard_fragments),
  };
  for (const Comparison& comparison : comparisons) {
    checks.push_back(on_board(row_id("fragment", "depth-test", "function", comparison.name),
                              {"Draws in front of, at and behind a floor with this depth function.",
                               "Use a depth function that passes, reversing z if need be.", wrong_order},
                              rules::always, std::bind_front(compare_depths, comparison)));
  }
  return engine::joined({
      checks,
      known_faults({
          {"frag-depth-unclamped",
           write_depth_out_of_range,
           gl(3, 0) | es(3, 0),
           {"Writes 2 and -1 to gl_FragDepth, which a float depth buffer must store as 1 and 0.",
            "Clamp gl_FragDepth in the shader.", wrong_order},
           "NVIDIA to 390",
           "ANGLE clamp_frag_depth"},
          {"clip-control-depth",
           change_clip_control_alone,
           rules::clip_control,
           {"Changes the depth mode between two draws, and leaves the depth range alone.",
            "Set the depth range again after glClipControl.", wrong_order},
           "Adreno",
           "ANGLE resync_depth_range_on_clip_control"},
      }),
  });
}

}  // namespace glproof::probes::cells
