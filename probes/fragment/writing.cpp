// What is left of a fragment on its way into the target, apart from blending, depth and stencil.
#include <fmt/format.h>

#include <glm/glm.hpp>

#include "probes/cells/checks.hpp"
#include "probes/fragment/comparisons.hpp"

namespace glproof::probes::cells {
namespace {

// Each channel is on in one mask and off in another, and no two channels are treated alike.
void mask_colors(Board& board) {
  const std::vector<glm::bvec4> masks{
      {true, true, false, false}, {true, false, true, false}, {false, false, false, true}, {}};
  board.draw(triangles(colors_of(0, std::ssize(masks))));
  Colors expected;
  for (const glm::bvec4 mask : masks) {
    const int cell = std::ssize(expected);
    glColorMask(mask.r, mask.g, mask.b, mask.a);
    board.draw(triangle(cell, color_of(100 + cell)));
    expected.push_back(glm::mix(color_of(cell), color_of(100 + cell), mask));
  }
  board.expect(expected);
}

/// The low four bits of the enum are the truth table (OpenGL 4.6 table 17.3). Channels of 0 and 1 convert exactly.
void combine_bits(GLenum operation, Board& board) {
  board.draw(triangles({{1, 0, 1, 0}, green}));
  glEnable(GL_COLOR_LOGIC_OP);
  glLogicOp(operation);
  board.draw(triangle(0, {1, 1, 0, 0}));
  board.expect({{operation & 1, operation >> 1 & 1, operation >> 2 & 1, operation >> 3 & 1}, green});
}

constexpr std::array logic_ops{"clear",         "and",         "and-reverse", "copy",  "and-inverted", "noop",
                               "xor",           "or",          "nor",         "equiv", "invert",       "or-reverse",
                               "copy-inverted", "or-inverted", "nand",        "set"};

// Only 0 and 1 can be matched exactly, so this keeps to the functions that order.
void test_alpha(Board& board) {
  const Color faint{0, 1, 0, 0.4}, strong{0, 1, 0, 0.6};
  glEnable(GL_ALPHA_TEST);
  Colors expected;
  for (const Comparison& comparison : {comparisons[1], comparisons[4], comparisons[6]}) {
    glAlphaFunc(comparison.value, 0.5F);
    board.draw(triangles({faint, strong}, std::ssize(expected)));
    expected.insert(expected.end(), {comparison.passes[0] ? faint : blank, comparison.passes[2] ? strong : blank});
  }
  board.expect(expected);
}

// How a share between 0 and 1 picks samples is the driver's choice, but the ends are fixed (OpenGL 4.6 section 17.3.1).
void cover_samples(Board& board) {
  board.retarget({rgba8_color}, 4);
  const auto draw_in = [&](int cell, const Color& color) {
    aim_at(cell);
    board.draw(sheet(color));
  };
  glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
  draw_in(0, green);
  draw_in(1, {0, 1, 0, 0});
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
  glEnable(GL_SAMPLE_COVERAGE);
  for (int cell = 2; cell < 6; ++cell) {
    glSampleCoverage(static_cast<float>(cell % 2), cell >= 4);
    draw_in(cell, green);
  }
  board.resolve();
  board.expect({green, blank, blank, green, green, blank});
}

void mask_multisampled(Board& board, Way way) {
  const Color below = color_of(1), above = color_of(2);
  board.retarget({rgba8_color}, 4);
  board.draw(sheet(below));
  if (way == Way::direct) {
    glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
  } else {
    glEnable(GL_BLEND);
    glBlendColor(1, 0, 1, 0);
    glBlendFunc(GL_CONSTANT_COLOR, GL_ONE_MINUS_CONSTANT_COLOR);
  }
  board.draw(sheet(above));
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  board.resolve();
  board.expect(Colors(board_size.area(), {above.r, below.g, above.b, below.a}), "", 2);
}

void switch_srgb(Board& board, Way way) {
  const spec::Format& srgb = spec::format("srgb8_alpha8");
  const Color color{0.2, 0.4, 0.6, 0.8};
  board.retarget({{GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8}});
  Colors expected;
  for (const bool encodes : {true, false, true, false}) {
    const bool decodes_first = !encodes && way == Way::workaround;
    encodes || decodes_first ? glEnable(GL_FRAMEBUFFER_SRGB) : glDisable(GL_FRAMEBUFFER_SRGB);
    board.draw(triangle(std::ssize(expected), decodes_first ? reference::decoded(srgb, color) : color));
    expected.push_back(encodes ? reference::encoded(srgb, color) : color);
  }
  if (!is_es(board.driver.api())) glDisable(GL_FRAMEBUFFER_SRGB);  // Or desktop GL may decode what it reads.
  board.expect(expected, "", 2);
}

}  // namespace

Checks writing_checks() {
  const char* blend_as_mask = "Blend with GL_CONSTANT_COLOR and its complement, with the mask as the constant.";
  const char* masked_overwritten = "Passes that should write only some channels, or only depth, spoil the others.";
  Checks checks{
      on_board({"fragment", "color-mask"}, {"Draws through four colour masks.", blend_as_mask, masked_overwritten},
               rules::always, mask_colors),
      on_board({"fragment", "alpha-test"},
               {"Draws alphas on either side of the reference with GL_LESS, GL_GREATER and GL_GEQUAL.",
                "Blend, or discard in a shader.", "Leaves and fences show as solid cards, or vanish."},
               rules::fixed_function, test_alpha),
      on_board({"fragment", "sample-coverage"},
               {"Covers all or none of a pixel's samples, by alpha and by glSampleCoverage.",
                "Discard in the shader, or blend.", "Multisampled leaves and fades show as solid, or vanish."},
               gl(3, 0) | es(3, 0), cover_samples),
  };
  for (GLenum operation = GL_CLEAR; operation <= GL_SET; ++operation) {
    checks.push_back(on_board(row_id("fragment", "logic-op", "function", logic_ops.at(operation - GL_CLEAR)),
                              {"Combines each pair of bit values, one pair in each channel.",
                               "Copy the target to a texture, and combine in the shader.",
                               "Selection outlines and emulated graphics chips get wrong colours."},
                              rules::logic_op, std::bind_front(combine_bits, operation)));
  }
  return engine::joined({
      checks,
      known_faults({
          {"msaa-colour-mask",
           mask_multisampled,
           gl(3, 0) | es(3, 0),
           {"Draws through a colour mask to a multisampled target.", blend_as_mask, masked_overwritten},
           "old AMD on macOS",
           "Chromium 164"},
          {"srgb-write-switch",
           switch_srgb,
           gl(3, 0) | (es(3, 0) & rules::srgb_write_control),
           {"Turns sRGB encoding on and off between draws to one target.",
            "Leave GL_FRAMEBUFFER_SRGB on, and decode the colours that are to be stored as they are.",
            "A user interface or a video looks washed out or too dark."},
           "Adreno",
           "ANGLE srgb_blending_broken"},
      }),
  });
}

}  // namespace glproof::probes::cells
