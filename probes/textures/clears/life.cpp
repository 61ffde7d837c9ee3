// What must survive when attachments are invalidated, resized or deleted.
#include <fmt/format.h>

#include "probes/textures/clears/common.hpp"
#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

void invalidate_color(Gpu& gpu) {
  Surface surface(gpu);
  surface.draw(surface.whole());
  invalidate(gpu, {GL_COLOR_ATTACHMENT0});
  surface.color.note_undefined(surface.whole());
  surface.draw(rectangle(2, 1, 11, 6));
  surface.expect_contents("drawn after the call");
}

// OpenGL ES 3.0 section 4.5: of a packed buffer, the part that is not named must be kept.
void invalidate_one(Gpu& gpu) {
  Surface surface(gpu, "rgba8", "depth24_stencil8");
  invalidate(gpu, {GL_DEPTH_ATTACHMENT});
  glClear(GL_DEPTH_BUFFER_BIT);
  surface.note_depth(surface.whole(), 1);
  surface.expect_contents("depth invalidated");
  surface.draw_patches();
  invalidate(gpu, {GL_STENCIL_ATTACHMENT, GL_COLOR_ATTACHMENT0});
  glClear(GL_STENCIL_BUFFER_BIT);
  surface.note_stencil(surface.whole(), 0);
  surface.color.note_undefined(surface.whole());
  surface.expect_contents("colour and stencil invalidated");
}

void invalidate_part(Gpu& gpu) {
  KnownTexture array = KnownTexture::mipmapped(gpu, {GL_TEXTURE_2D_ARRAY});
  const Box part = rectangle(3, 2, 9, 5).in_layer(1), image = array.whole(1).in_layer(2);
  const gl::Framebuffer first = framebuffer_of(array, part);
  paint(gpu, array, rectangle(0, 0, 8, 8).in_layer(1));
  constexpr GLenum color = GL_COLOR_ATTACHMENT0;
  glInvalidateSubFramebuffer(GL_FRAMEBUFFER, 1, &color, part.origin.x, part.origin.y, part.size.x, part.size.y);
  array.note_undefined(part);
  const gl::Framebuffer second = framebuffer_of(array, image);
  invalidate(gpu, {color});
  array.note_undefined(image);
  array.expect_contents();
}

void resize(Gpu& gpu) {
  Surface surface(gpu, "rgba8", "depth_component16");
  for (const glm::ivec3 size : {glm::ivec3(32, 16, 1), glm::ivec3(8, 8, 1)}) {
    surface.resize(size);
    clear_fresh(surface.color, surface.whole());
    glClear(GL_DEPTH_BUFFER_BIT);
    surface.note_depth(surface.whole(), 1);
    surface.draw(rectangle(size.x - 5, size.y - 3, 5, 3));
    surface.expect_contents(size_text(flat(size)));
  }
}

void delete_while_pending(Gpu& gpu) {
  KnownTexture texture = KnownTexture::filled(gpu);
  {
    const gl::Framebuffer framebuffer = framebuffer_of(texture, texture.whole());
    clear_fresh(texture, texture.whole());
    const KnownTexture source = KnownTexture::filled(gpu, {GL_TEXTURE_2D, "rgba8", {8, 4, 1}});
    show(gpu, source);
    texture.note(source.whole(), source.record(source.whole()));
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
  }
  const KnownTexture successor = KnownTexture::filled(gpu, {GL_TEXTURE_2D, "rgba8", {8, 4, 1}});
  texture.expect_contents();
}

}  // namespace

Checks framebuffer_life_checks() {
  const auto id = [](const char* part) { return engine::Id("clear", {{"topic", "invalidate"}, {"part", part}}); };
  const char* never = "Leave the call out: it is only a hint.";
  return {
      check(id("color"),
            {"Invalidates a colour attachment, and draws to it again.", never, "Frames lose what was drawn."},
            with_target(can_invalidate()), invalidate_color),
      check(id("one-buffer"),
            {"Invalidates depth, and then colour and stencil. The buffers that are not named must be kept.", never,
             "Later passes find their depth or stencil gone."},
            with_depth(facilities().invalidate, "depth24_stencil8"), invalidate_one),
      check(id("region"),
            {"Invalidates a rectangle of one layer, and all of another. Everything else must be kept.", never,
             "Updating one tile of an atlas wipes others."},
            facilities().invalidate & facilities().version_3, invalidate_part),
      check({"clear", "after-resize"},
            {"Gives an FBO's attachments a larger and a smaller size, and clears and draws after each.",
             "Make a new FBO and new attachments.", "The picture is cut off or wrong after the window changes size."},
            with_depth(rules::fbo, "depth_component16"), resize),
      check({"clear", "then-delete"},
            {"Clears and draws to a texture, and at once deletes the FBO and the texture that was sampled.",
             "Call glFinish before deleting them.", "Images that are drawn once and kept are empty."},
            with_target(rules::fbo), delete_while_pending),
  };
}

}  // namespace glproof::probes::textures
