#include <algorithm>

#include "probes/cells/checks.hpp"
#include "probes/fragment/comparisons.hpp"

namespace glproof::probes::cells {
namespace {

using Stencils = std::vector<int>;

/// Leaves the first cells red, with these values, and the stencil test on. Returns whether there is a depth buffer.
bool lay_stencils(Board& board, const Stencils& values) {
  const bool has_depth = board.add_stencil();
  glEnable(GL_STENCIL_TEST);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  for (int cell = 0; cell < std::ssize(values); ++cell) {
    glStencilFunc(GL_ALWAYS, values[cell], 0xff);
    board.draw(triangle(cell, red));
  }
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  return has_depth;
}

/// Each cell must pass a test for its value, and fail one for another.
void expect_stencils(Board& board, const Stencils& values) {
  glDisable(GL_DEPTH_TEST);
  glStencilMask(~0U);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  glClear(GL_COLOR_BUFFER_BIT);
  for (int cell = 0; cell < std::ssize(values); ++cell) {
    for (const int error : {0, 1}) {
      glStencilFunc(GL_EQUAL, values[cell] ^ error, 0xff);
      board.draw(triangle(cell, error == 0 ? green : red));
    }
  }
  board.expect(Colors(values.size(), green), "green where the stencil value is right");
}

void compare_stencils(const Comparison& comparison, Board& board) {
  lay_stencils(board, {0x81, 0x80, 0x7f});
  glStencilFunc(comparison.value, 0x80, 0xff);
  board.draw(triangles(Colors(3, green)));
  Colors expected;
  for (const bool passes : comparison.passes) expected.push_back(passes ? green : red);
  board.expect(expected);
}

struct StencilOperation {
  const char* name;
  GLenum value;
  int (*of)(int stored, int reference);
  bool wraps = false;
};

constexpr auto stencil_operations = std::to_array<StencilOperation>({
    {"keep", GL_KEEP, [](int stored, int) { return stored; }},
    {"zero", GL_ZERO, [](int, int) { return 0; }},
    {"replace", GL_REPLACE, [](int, int reference) { return reference; }},
    {"incr", GL_INCR, [](int stored, int) { return std::min(stored + 1, 0xff); }},
    {"decr", GL_DECR, [](int stored, int) { return std::max(stored - 1, 0); }},
    {"invert", GL_INVERT, [](int stored, int) { return stored ^ 0xff; }},
    {"incr-wrap", GL_INCR_WRAP, [](int stored, int) { return (stored + 1) & 0xff; }, true},
    {"decr-wrap", GL_DECR_WRAP, [](int stored, int) { return (stored - 1) & 0xff; }, true},
});

/// For a failed stencil test, a failed depth test, and a pass.
using Outcomes = std::array<StencilOperation, 3>;

void change_stencils(const Outcomes& operations, Board& board) {
  Stencils values;
  for (std::size_t outcome = 0; outcome < operations.size(); ++outcome) values.insert(values.end(), {0, 1, 0x5a, 0xff});
  const bool has_depth = lay_stencils(board, values);
  if (!has_depth) board.detail = "without a failed depth test, since no target has both depth and stencil";
  glEnable(GL_DEPTH_TEST);
  board.draw(triangles(Colors(values.size(), red)));
  glStencilOp(operations[0].value, operations[1].value, operations[2].value);
  for (int cell = 0; cell < std::ssize(values); ++cell) {
    // Only the lowest bit is tested, so that the reference can differ from the value in a pass as well.
    const int outcome = cell / 4, reference = 0xa4 | ((values[cell] & 1) ^ (outcome == 0 ? 1 : 0));
    glStencilFunc(GL_EQUAL, reference, 1);
    board.draw(triangle(cell, red, outcome == 1 ? 0.5F : -0.5F));
    values[cell] = operations.at(outcome == 1 && !has_depth ? 2 : outcome).of(values[cell], reference);
  }
  expect_stencils(board, values);
}

void mask_stencil(Board& board) {
  lay_stencils(board, {0x00, 0xff, 0x5a});
  glStencilOp(GL_KEEP, GL_KEEP, GL_INVERT);
  glStencilFunc(GL_EQUAL, 0xf2, 0x03);
  glStencilMask(0x3c);
  board.draw(triangles(Colors(3, red)));
  expect_stencils(board, {0x00, 0xff, 0x5a ^ 0x3c});
}

// As for shadow volumes. WebGL wants one reference and one mask for both sides.
void treat_sides_apart(Board& board) {
  lay_stencils(board, {5, 5, 9, 9});
  glStencilFuncSeparate(GL_FRONT, GL_LESS, 7, 0xff);
  glStencilFuncSeparate(GL_BACK, GL_GREATER, 7, 0xff);
  glStencilOpSeparate(GL_FRONT, GL_INVERT, GL_KEEP, GL_INCR_WRAP);
  glStencilOpSeparate(GL_BACK, GL_ZERO, GL_KEEP, GL_DECR_WRAP);
  for (int cell = 0; cell < 4; ++cell) board.draw(cell % 2 == 0 ? triangle(cell, red) : reversed(triangle(cell, red)));
  expect_stencils(board, {0xfa, 4, 10, 0});
}

}  // namespace

Checks stencil_checks() {
  const char* remedy = "Draw the mask to a texture, and discard by it in the shader.";
  const char* affects = "Clipped shapes, mirrors, outlines and shadow volumes are drawn in the wrong places.";
  const auto& operations = stencil_operations;
  Checks checks{
      on_board({"fragment", "stencil-outcomes"},
               {"Gives a failed stencil test, a failed depth test and a pass each its own operation.", remedy, affects},
               rules::always, std::bind_front(change_stencils, Outcomes{operations[5], operations[3], operations[2]})),
      on_board({"fragment", "stencil-masks"}, {"Tests some bits of the stencil, and writes others.", remedy, affects},
               rules::always, mask_stencil),
      on_board({"fragment", "stencil-two-sided"},
               {"Gives front and back faces their own stencil functions and operations.",
                "Draw each side by itself, with the other culled.", affects},
               rules::shaders, treat_sides_apart),
  };
  for (const Comparison& comparison : comparisons) {
    checks.push_back(on_board(row_id("fragment", "stencil-test", "function", comparison.name),
                              {"Compares a reference with stencil values above, at and below it.", remedy, affects},
                              rules::always, std::bind_front(compare_stencils, comparison)));
  }
  for (const StencilOperation& operation : operations) {
    checks.push_back(on_board(
        row_id("fragment", "stencil-op", "function", operation.name),
        {"Applies the operation to 0, 1, 90 and 255, after each of the three outcomes of the tests.", remedy, affects},
        operation.wraps ? gl(1, 4) | es() | es1("OES_stencil_wrap") : rules::always,
        std::bind_front(change_stencils, Outcomes{operation, operation, operation})));
  }
  return checks;
}

}  // namespace glproof::probes::cells
