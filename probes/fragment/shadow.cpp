#include <fmt/format.h>

#include "probes/cells/checks.hpp"
#include "probes/fragment/comparisons.hpp"

namespace glproof::probes::cells {
namespace {

/// A depth texture of the board's size, filled by drawing as an application's is.
class ShadowMap {
 public:
  explicit ShadowMap(const gl::Driver& driver)
      : texture(gl::make_texture(driver, spec::format("depth_component16"), board_size)) {
    gl::attach(GL_DEPTH_ATTACHMENT, texture);
    const GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
    gl::require_complete();
  }

  /// Leaves the target and the program to the caller.
  void cast(Board& board, const Vertices& casters) const {
    const int target = integer_state(GL_FRAMEBUFFER_BINDING);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    board.use({});
    board.draw(casters);
    glDisable(GL_DEPTH_TEST);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    texture.bind();
  }

  gl::Texture texture;

 private:
  gl::Framebuffer framebuffer_ = gl::empty_framebuffer();
};

void compare_by(GLenum function) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, static_cast<GLint>(function));
}

// Four functions at a time, one in each channel. Only the cleared depth of 1 can be matched exactly.
void compare_with_shadows(Board& board) {
  std::vector<ShadowMap> maps;
  for (int unit = 0; unit < 4; ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    maps.emplace_back(board.driver);
    Vertices casters = triangle(0, red);
    for (const Vertex& vertex : triangle(2, red)) casters.push_back(vertex);
    maps.back().cast(board, casters);
  }
  const gl::Program& program = board.use({.fragment_head = "uniform HIGHP sampler2DShadow maps[4];", .fragment = R"(
  vec3 at = vec3(gl_FragCoord.xy / 16.0, min(2.0 * tint.r, 1.0));
  fragment = vec4(texture(maps[0], at), texture(maps[1], at), texture(maps[2], at), texture(maps[3], at));)"});
  glUniform1iv(program.uniform("maps"), 4, std::array{0, 1, 2, 3}.data());
  for (const int first : {0, 4}) {
    Colors expected(3);
    std::vector<std::string_view> names;
    for (int unit = 0; unit < 4; ++unit) {
      const Comparison& comparison = comparisons.at(first + unit);
      glActiveTexture(GL_TEXTURE0 + unit);
      compare_by(comparison.value);
      names.emplace_back(comparison.name);
      for (int cell = 0; cell < 3; ++cell) expected[cell][unit] = comparison.passes.at(cell) ? 1 : 0;
    }
    board.begin();
    board.draw(triangles({Color(0.24), Color(1), Color(0.26)}));
    board.expect(expected, fmt::format("with {} in the channels", fmt::join(names, ", ")));
  }
}

void shade_frame_after_frame(Board& board, Way way) {
  constexpr int frames = 2 * side;
  const ShadowMap map(board.driver);
  if (way == Way::direct) compare_by(GL_LEQUAL);
  const Code shading = way == Way::direct
                           ? Code{.fragment_head = "uniform HIGHP sampler2DShadow map;",
                                  .fragment = "fragment = vec4(texture(map, vec3(0.5)), tint.gba);"}
                           : Code{.fragment_head = "uniform sampler2D map;",
                                  .fragment = "fragment = vec4(step(0.5, texture(map, vec2(0.5)).r), tint.gba);"};
  board.begin();
  Colors expected = colors_of(0, frames);
  for (int frame = 0; frame < frames; ++frame) {
    const bool is_lit = frame % 2 == 0;
    map.cast(board, sheet(red, is_lit ? 0.5F : -0.5F));
    board.use(shading);
    board.draw(triangle(frame, expected[frame]));
    expected[frame].r = is_lit ? 1 : 0;
  }
  board.expect(expected);
}

}  // namespace

Checks shadow_checks() {
  const char* remedy = "Sample the depth texture plainly, and compare in the shader.";
  Checks checks = known_faults({{"stale-shadow-compare",
                                 shade_frame_after_frame,
                                 rules::integer_shaders,
                                 {"Draws a shadow map and compares against it, 32 times with no read between.", remedy,
                                  "Shadows flicker, or lag a frame behind."},
                                 "Adreno 740",
                                 "WorldWindKotlin issue 164"}});
  checks.push_back(on_board({"fragment", "shadow-compare"},
                            {"Compares a depth with drawn shadow maps, by each of the eight functions.", remedy,
                             "Shadows are missing, or cover everything."},
                            rules::integer_shaders, compare_with_shadows));
  return checks;
}

}  // namespace glproof::probes::cells
