#include "probes/fragment/blend.hpp"

namespace glproof::probes::cells {
namespace {

// As for subpixel text: the second source is each channel's coverage.
void blend_with_coverage(Board& board, Way way) {
  const Colors destinations = colors_of(0, side), sources = colors_of(100, side);
  board.draw(triangles(destinations));
  glEnable(GL_BLEND);
  if (way == Way::direct) {
    board.use(dual_source_code(board.driver));
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC1_COLOR);
  } else {
    board.use({.fragment = "fragment = tint.gbar;"});
    glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_COLOR);
    board.draw(triangles(sources));
    board.use({});
    glBlendFunc(GL_ONE, GL_ONE);
  }
  board.draw(triangles(sources));
  Colors expected = sources;
  for (int cell = 0; cell < side; ++cell) expected[cell] += destinations[cell] * (1.0 - second_source(sources[cell]));
  board.expect(expected, "", blend_steps);
}

void draw_after_dual_source(Board& board, Way way) {
  const Color tint = color_of(1);
  board.use(dual_source_code(board.driver));
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC1_COLOR, GL_ONE_MINUS_SRC1_COLOR);
  board.draw(triangle(0, tint));
  glDisable(GL_BLEND);
  if (way == Way::workaround) glBlendFunc(GL_ONE, GL_ZERO);
  board.use({});
  board.draw(triangle(1, tint));
  board.expect({tint * second_source(tint), tint}, "", blend_steps);
}

void blend_opaque_uniform(Board& board, Way way) {
  const Color paint{0.2, 0.8, 0.4, 1}, below = color_of(1);
  const double coverage = 0.4;
  board.draw(triangle(0, below));
  const gl::Texture mask = gl::make_texture(board.driver, spec::format("rgba8"), Image{Color(coverage)});
  const gl::Program& program =
      board.use({.fragment_head = "uniform sampler2D mask; uniform vec4 paint;",
                 .fragment = way == Way::direct ? "fragment = paint * TEXTURE(mask, tint.xy).a;"
                                                : "fragment = max(paint, vec4(0.0)) * TEXTURE(mask, tint.xy).a;"});
  glUniform4f(program.uniform("paint"), paint.r, paint.g, paint.b, paint.a);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  board.draw(triangle(0, Color(0.5)));
  board.expect({paint * coverage + below * (1 - coverage)}, "", blend_steps);
}

void read_fetched_output_back(Board& board, Way way) {
  const Color below = color_of(1), tint = color_of(2);
  board.draw(triangle(0, below));
  board.use(fetching_code(way == Way::direct
                              ? "vec4 old = last; fragment = tint; fragment = 0.75 * fragment + 0.25 * old;"
                              : "vec4 old = last; vec4 own = tint; own = 0.75 * own + 0.25 * old; fragment = own;"));
  board.draw(triangle(0, tint));
  board.expect({0.75 * tint + 0.25 * below}, "", blend_steps);
}

}  // namespace

Checks blend_fault_checks() {
  return known_faults({
      {"dual-source",
       blend_with_coverage,
       dual_source(),
       {"Blends with a second output as the coverage of each channel.",
        "Draw twice: once to scale the target, and once to add to it.", "Subpixel text gets wrong colours."},
       "AMD; Intel",
       "Dolphin BUG_BROKEN_DUAL_SOURCE_BLENDING; PPSSPP; Chromium 327"},
      {"dual-source-lingers",
       draw_after_dual_source,
       dual_source(),
       {"Draws with blending off and one output, while the factors still name a second source.",
        "Set the factors to GL_ONE and GL_ZERO when turning blending off.",
        "What is drawn after subpixel text gets wrong colours."},
       "Adreno 5xx, 620 and 640",
       "Skia fMustResetBlendFuncBetweenDualSourceAndDisable"},
      {"opaque-uniform-blend",
       blend_opaque_uniform,
       rules::shaders,
       {"Blends an opaque uniform colour that a texture's alpha scales.",
        "Pass the uniform through max(color, vec4(0.0)).", "Text and masked shapes get black boxes round them."},
       "Mali-T",
       "Skia fMustObfuscateUniformColor"},
      {"fetch-reads-stale",
       read_fetched_output_back,
       (gl(3, 0) & gl("EXT_shader_framebuffer_fetch")) | (es(3, 0) & es("EXT_shader_framebuffer_fetch")),
       {"Writes an inout colour and then reads it, which must give what was written.",
        "Work in a local variable, and write the output once.", "Blend modes that a shader computes do nothing."},
       "Adreno",
       "Skia fRequiresLocalOutputColorForFBFetch"},
  });
}

}  // namespace glproof::probes::cells
