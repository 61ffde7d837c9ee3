// Known faults of clears.
#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>

#include "embedded/frag_coord_glsl.hpp"
#include "probes/textures/clears/common.hpp"
#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

/// The usual way round a clear is a quad.
void clear_or_paint(Gpu& gpu, Way way, const Box& box, const Color& color) {
  way == Way::direct ? clear_color(color) : paint(gpu, box, color);
}

// Some clears follow a draw, and some follow only another clear.
void clear_ignored(Gpu& gpu, Way way) {
  Surface surface(gpu);
  for (int frame = 0; frame < 12; ++frame) {
    if (frame % 2 == 0) surface.draw(rectangle(frame, 1, 4, 4));
    const Color color = surface.color.fresh_color();
    clear_or_paint(gpu, way, surface.whole(), color);
    surface.color.note(surface.whole(), color);
    if (frame % 3 == 0) surface.draw(rectangle(frame, 3, 4, 4));
    surface.expect_contents(fmt::format("frame {}", frame + 1));
  }
}

void clear_zero_or_one(Gpu& gpu, Way way) {
  Surface surface(gpu);
  for (int bits = 0; bits < 16; ++bits) {
    const Color color(bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3);
    surface.bind();
    clear_color(way == Way::direct ? color : color + Color(0, 0, 0, 0.001 - 0.002 * color.a));
    surface.color.note(surface.whole(), color);
    surface.color.expect_contents(engine::color_text(color));
  }
}

void clear_srgb(Gpu& gpu, Way way) {
  Surface surface(gpu, "srgb8_alpha8");
  if (gpu.driver.has(rules::srgb_switch)) glEnable(GL_FRAMEBUFFER_SRGB);
  const Color light(0.1, 0.5, 0.8, 0.5);
  clear_or_paint(gpu, way, surface.whole(), light);
  const Range codes = surface.color.within(reference::encoded(surface.color.format(), light), 1.5);
  surface.color.note(surface.whole(), Block(surface.whole().size, codes));
  surface.color.expect_contents();
}

void clear_encodes_linear(Gpu& gpu, Way way) {
  Surface surface(gpu);
  if (way == Way::direct) glEnable(GL_FRAMEBUFFER_SRGB);
  const Color color(0.1, 0.5, 0.8, 0.5);
  clear_color(color);
  surface.color.note(surface.whole(), color);
  surface.expect_contents();
}

void clear_with_gaps(Gpu& gpu, Way way) {
  std::vector<Surface> surfaces;
  while (surfaces.size() < 4) surfaces.emplace_back(gpu);
  for (int frame = 0; frame < 4; ++frame) {
    attach_together(surfaces);
    choose_draw_buffers({0, 3});
    clear_fresh(surfaces[0].color, surfaces[0].whole());
    surfaces[3].color.note(surfaces[3].whole(), surfaces[0].color.record(surfaces[0].whole()));
    if (way == Way::workaround) glFlush();
    surfaces[3].draw(rectangle(frame, 1, 6, 4));
    for (int i = 0; i < 4; ++i) surfaces[i].expect_contents(fmt::format("attachment {}", i));
  }
}

void partial_r8_clear_crash(Gpu& gpu, Way way) {
  Surface mask(gpu, "r8");
  for (const Box& tile : {rectangle(0, 0, 6, 4), rectangle(8, 2, 7, 5)}) {
    if (way == Way::direct) scissor(tile);
    clear_or_paint(gpu, way, tile, Color(1));
    mask.color.note(tile, Color(1));
  }
  glDisable(GL_SCISSOR_TEST);
  mask.draw(rectangle(4, 1, 7, 2));
  mask.expect_contents();
}

void r8_needs_full_clear(Gpu& gpu, Way way) {
  KnownTexture mask(gpu, {GL_TEXTURE_2D, "r8"});
  mask.allocate(mask.whole());
  const gl::Framebuffer framebuffer = framebuffer_of(mask, mask.whole());
  const Box used = way == Way::direct ? rectangle(0, 0, 10, 6) : mask.whole();
  if (way == Way::direct) scissor(used);
  clear_fresh(mask, used);
  glDisable(GL_SCISSOR_TEST);
  paint(gpu, mask, rectangle(2, 1, 5, 4));
  mask.expect_contents();
}

void dsa_clear_ignored(Gpu& gpu, Way way) {
  Surface surface(gpu);
  const Color color = surface.color.fresh_color();
  if (way == Way::workaround) clear_color(color);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  if (way == Way::direct)
    glClearNamedFramebufferfv(surface.framebuffer.id(), GL_COLOR, 0, glm::value_ptr(glm::vec4(color)));
  surface.color.note(surface.whole(), color);
  surface.expect_contents();
}

// Mesa's glClear takes note of a new FBO without renewing the constants that turn gl_FragCoord the right way up.
void frag_coord_after_clear(Gpu& gpu, Way way) {
  const gl::Program program = gl::fragment_program(gpu.driver, embedded::frag_coord_glsl);
  Surface low(gpu, "rgba8", nullptr, {4, 4, 1}), high(gpu, "rgba8", nullptr, {8, 16, 1});
  program.use();
  for (Surface* surface : {&low, &high}) {
    const glm::ivec3 size = surface->whole().size;
    surface->bind();
    glClear(GL_COLOR_BUFFER_BIT);
    if (way == Way::workaround) {
      glBindFramebuffer(GL_FRAMEBUFFER, 0);
      surface->bind();
    }
    glViewport(0, 0, size.x, size.y);
    gpu.painter.quad().draw();
    for_each_place(size, [&](glm::ivec3 at) { surface->color.note({0, at}, Color(glm::dvec3(at) * 8.0 / 255.0, 1)); });
  }
  low.expect_contents("the first FBO");
  high.expect_contents("the second, higher FBO");
}

}  // namespace

Checks clear_fault_checks() {
  const Facilities& has = facilities();
  const char* by_quad = "Clear by drawing a quad.";
  return known_faults({
      {"clear-ignored",
       clear_ignored,
       with_target(rules::fbo),
       {"Clears a target in twelve frames, with and without draws before and after.", by_quad,
        "Now and then a frame shows what the last one left."},
       "PowerVR with ES 2.0; Intel Atom",
       "Chromium 95 and 176, gl_clear_broken"},
      {"clear-zero-or-one",
       clear_zero_or_one,
       with_target(rules::fbo),
       {"Clears to each of the 16 colours whose channels are all 0 or 1, and samples the result.",
        "Move one channel by less than a step, such as alpha by 0.001.", "Backgrounds have the wrong colour."},
       "Intel Broadwell on macOS",
       "Chromium 236, clear_to_zero_or_one_broken"},
      // Section 4.2.3 has sRGB conversion among the steps of a clear only from OpenGL 4.2 and OpenGL ES 3.0.
      {"clear-srgb",
       clear_srgb,
       gl(4, 2) | es(3, 0),
       {"Clears an sRGB texture, and samples it.", by_quad, "Backgrounds are too dark or too light."},
       "Mesa on Intel's Skylake family",
       "wgpu MESA_I915_SRGB_SHADER_CLEAR"},
      {"clear-encodes-linear",
       clear_encodes_linear,
       with_target(rules::srgb_switch),
       {"Clears an rgba8 target while GL_FRAMEBUFFER_SRGB is on, which must not encode the colour.",
        "Turn GL_FRAMEBUFFER_SRGB off for the clear.", "Backgrounds are too light."},
       "Intel and AMD",
       "ANGLE does_SRGB_clears_on_linear_framebuffer_attachments"},
      {"clear-with-gaps",
       clear_with_gaps,
       has.version_3,
       {"Clears the first and the fourth of four attachments, and at once draws to the fourth in another FBO.",
        "Call glFlush after the clear.", "Parts of a G-buffer flicker."},
       "Adreno before driver 490",
       "ANGLE clears_with_gaps_need_flush"},
      {"partial-r8-clear-crash",
       partial_r8_clear_crash,
       with_target(rules::fbo, "r8"),
       {"Clears two tiles of an r8 target, and at once draws to it.", by_quad,
        "The application crashes while it draws masks."},
       "Mali-T",
       "WebRender supports_alpha_target_clears"},
      {"r8-needs-full-clear",
       r8_needs_full_clear,
       with_target(rules::fbo, "r8"),
       {"Clears only part of a new r8 target, and draws to that part.", "Clear all of the target.",
        "Masks are empty, so clipped content vanishes."},
       "Adreno 4xx",
       "WebRender requires_alpha_target_full_clear"},
      {"dsa-clear-ignored",
       dsa_clear_ignored,
       has.direct_state,
       {"Clears an FBO that is not bound, with glClearNamedFramebufferfv.", "Bind the FBO, and then clear it.",
        "Targets keep what the last frame left in them."},
       "Intel on Windows",
       "Magnum intel-windows-broken-dsa-framebuffer-clear"},
      {"frag-coord-after-clear",
       frag_coord_after_clear,
       with_target(rules::shaders),
       {"Draws gl_FragCoord to one FBO, then binds and clears a higher one, and draws with the same program.",
        "After the clear, bind another framebuffer and then this one again.",
        "The first pass after a change of size is shifted up or down."},
       "Mesa's softpipe",
       "glproof"},
  });
}

}  // namespace glproof::probes::textures
