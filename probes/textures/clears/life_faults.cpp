// Known faults of invalidating, resizing and deleting.
#include <fmt/format.h>

#include "probes/textures/clears/common.hpp"
#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

void invalidate_drops_draws(Gpu& gpu, Way way) {
  Surface surface(gpu);
  for (int frame = 0; frame < 4; ++frame) {
    if (way == Way::direct) invalidate(gpu, {GL_COLOR_ATTACHMENT0});
    surface.draw(surface.whole());
    surface.draw(rectangle(frame, 2, 7, 3));
    surface.expect_contents(fmt::format("frame {}", frame + 1));
  }
}

// The second pass tests against the depth of the first, and only then gives it up.
void invalidate_too_early(Gpu& gpu, Way way) {
  Surface surface(gpu, "rgba8", "depth_component16");
  surface.color.expect_contents("the first pass");
  surface.bind();
  glEnable(GL_DEPTH_TEST);
  glViewport(0, 0, surface.whole().size.x, surface.whole().size.y);
  const Color color = surface.color.fresh_color();
  gpu.painter.paint(gl::quad(gpu.driver, 0.25F), color);
  if (way == Way::direct) invalidate(gpu, {GL_DEPTH_ATTACHMENT});
  for_each_place(surface.whole().size, [&](glm::ivec3 at) {
    if (surface.depths.at(at) > 0.625) surface.color.note({0, at}, color);
  });
  surface.color.expect_contents("the second pass");
}

void invalidate_wrong_binding(Gpu& gpu, Way way) {
  Surface from(gpu), to(gpu);
  from.draw(rectangle(2, 1, 6, 4));
  blit(from.framebuffer, to.framebuffer, from.whole());
  to.color.note(to.whole(), from.color.record(from.whole()));
  if (way == Way::workaround) from.bind(GL_DRAW_FRAMEBUFFER);
  invalidate(gpu, {GL_COLOR_ATTACHMENT0}, way == Way::direct ? GL_READ_FRAMEBUFFER : GL_DRAW_FRAMEBUFFER);
  to.expect_contents();
}

void depth_stencil_resize(Gpu& gpu, Way way) {
  Surface surface(gpu, "rgba8", "depth24_stencil8");
  surface.expect_contents("before the resize");
  const glm::ivec3 larger(32, 16, 1);
  if (way == Way::workaround)
    surface.depth_storage = attach_depth_stencil(spec::format("depth24_stencil8"), flat(larger));
  surface.resize(larger);
  surface.draw_patches();
  surface.expect_contents();
}

void delete_bound_fbo(Gpu& gpu, Way way) {
  KnownTexture texture = KnownTexture::filled(gpu);
  {
    const gl::Framebuffer framebuffer = framebuffer_of(texture, texture.whole());
    clear_fresh(texture, texture.whole());
    paint(gpu, texture, rectangle(2, 1, 6, 4));
    if (way == Way::workaround) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
  }
  texture.expect_contents();
}

}  // namespace

Checks invalidation_fault_checks() {
  return known_faults({
      {"invalidate-drops-draws",
       invalidate_drops_draws,
       with_target(can_invalidate()),
       {"Invalidates a target at the start of each of four frames, and draws over all of it.", "Never invalidate.",
        "Frames come out empty."},
       "Adreno 4xx",
       "Chromium 103, disable_discard_framebuffer"},
      {"invalidate-too-early",
       invalidate_too_early,
       with_depth(can_invalidate(), "depth_component16"),
       {"Tests against the depth of an earlier pass, and invalidates it at the end of the pass.",
        "Invalidate at the end of a pass only what was also invalidated at its start.",
        "Transparent things show through walls, or vanish."},
       "Adreno, drivers 490 to 570",
       "Filament invalidate_end_only_if_invalidate_start"},
      {"invalidate-wrong-binding",
       invalidate_wrong_binding,
       facilities().invalidate,
       {"Blits, and invalidates the read framebuffer. The draw framebuffer must be kept.",
        "Bind the FBO for drawing to invalidate it.", "The result of a resolve is thrown away."},
       "NVIDIA 537 and 570",
       "Magnum nv-framebuffer-invalidation-wants-draw-binding"},
      {"depth-stencil-resize",
       depth_stencil_resize,
       with_depth(rules::fbo, "depth24_stencil8"),
       {"Gives an attached depth-stencil renderbuffer a new size, and uses both tests.", "Make a new renderbuffer.",
        "Depth and stencil tests go wrong after the window changes size."},
       "NVIDIA on macOS 10.13",
       "Chromium 250"},
      {"delete-bound-fbo",
       delete_bound_fbo,
       with_target(rules::fbo),
       {"Draws to a texture, and deletes the FBO while it is bound.", "Detach the texture before deleting the FBO.",
        "Images that are drawn once and kept are empty."},
       "Adreno 420",
       "Chromium 102"},
  });
}

}  // namespace glproof::probes::textures
