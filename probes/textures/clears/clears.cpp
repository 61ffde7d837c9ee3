// Clears by format, region and attachment.
#include <fmt/format.h>

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "core/reference/transfer.hpp"
#include "probes/textures/clears/common.hpp"
#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

enum class Extent { whole, scissor, mask };

const Box inner = rectangle(3, 2, 9, 5);

void color_by_format(const char* format, Extent extent, Gpu& gpu) {
  Surface surface(gpu, format);
  KnownTexture& texture = surface.color;
  const Block<Range> before = texture.record(surface.whole());
  if (extent == Extent::scissor) scissor(inner);
  if (extent == Extent::mask) glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
  clear_fresh(texture, extent == Extent::scissor ? inner : surface.whole());
  if (extent == Extent::mask) {
    const glm::bvec4 is_masked(false, true, false, true);
    Block<Range> after = texture.record(surface.whole());
    for_each_place(after.size, [&](glm::ivec3 at) {
      after.at(at) = {glm::mix(after.at(at).low, before.at(at).low, is_masked),
                      glm::mix(after.at(at).high, before.at(at).high, is_masked)};
    });
    texture.note(surface.whole(), after);
  }
  surface.expect_contents();
  if (extent != Extent::whole) return;

  // GPUs have fast clears for some colours, and forget them at their peril.
  for (const Color& color : {Color(0), Color(1), texture.fresh_color()}) {
    clear_color(color, gl::numbers_of(texture.format()));
    texture.note(surface.whole(), color);
    texture.update(inner);
    surface.expect_contents(fmt::format("an upload after a clear to {}", engine::color_text(color)));
  }
}

void depth_by_format(const char* format, Extent extent, Gpu& gpu) {
  constexpr int stencil = 0x96, stencil_mask = 0x3c;
  Surface surface(gpu, "rgba8", format);
  const Box box = extent == Extent::scissor ? inner : surface.whole();
  for (const auto& [what, buffers] : {std::pair<const char*, GLbitfield>{"depth", GL_DEPTH_BUFFER_BIT},
                                      {"stencil", GL_STENCIL_BUFFER_BIT},
                                      {"both", GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT}}) {
    surface.draw_patches();
    if (extent == Extent::scissor) scissor(box);
    if (extent == Extent::mask) {
      glDepthMask(GL_FALSE);
      glStencilMask(stencil_mask);
    }
    set_clear_depth(gpu, 0.5F);
    glClearStencil(stencil);
    glClear(buffers);
    if ((buffers & GL_DEPTH_BUFFER_BIT) != 0 && extent != Extent::mask) surface.note_depth(box, 0.5);
    if ((buffers & GL_STENCIL_BUFFER_BIT) != 0)
      surface.note_stencil(box, stencil, extent == Extent::mask ? stencil_mask : 0xff);
    surface.expect_contents(fmt::format("clearing {}", what));
  }
}

void clear_ignores_state(Gpu& gpu) {
  Surface surface(gpu);
  for (const Box& box : {surface.whole(), inner}) {
    glViewport(1, 1, 2, 2);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_ONE);
    scissor(box);
    clear_fresh(surface.color, box);
    surface.expect_contents();
  }
}

/// One name for both forms of a call: the direct one takes the FBO first.
#define GLPROOF_CLEAR(suffix, ...) \
  (calls == Calls::direct ? glClearNamedFramebuffer##suffix(id, __VA_ARGS__) : glClearBuffer##suffix(__VA_ARGS__))

void each_buffer(Calls calls, Gpu& gpu) {
  std::vector<Surface> surfaces;
  surfaces.emplace_back(gpu, "rgba8", "depth24_stencil8");
  for (const char* format : {"rgba8ui", "rgba8", "rgba16i"}) surfaces.emplace_back(gpu, format);
  attach_together(surfaces);
  const GLuint id = surfaces[0].framebuffer.id();
  const auto fresh = [&](int index) {
    const Color color = surfaces[index].color.fresh_color();
    surfaces[index].color.note(surfaces[index].whole(), color);
    return color;
  };
  const auto expect_all = [&](const char* after) {
    surfaces[0].bind();
    choose_draw_buffers({0});
    for (std::size_t i = 0; i < surfaces.size(); ++i)
      surfaces[i].expect_contents(fmt::format("{}, attachment {}", after, i));
    glBindFramebuffer(GL_FRAMEBUFFER, calls == Calls::direct ? 0 : id);
  };
  expect_all("before any clear");

  constexpr std::array<GLenum, 4> all{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2,
                                      GL_COLOR_ATTACHMENT3};
  calls == Calls::direct ? glNamedFramebufferDrawBuffers(id, all.size(), all.data())
                         : glDrawBuffers(all.size(), all.data());
  GLPROOF_CLEAR(uiv, GL_COLOR, 1, glm::value_ptr(glm::uvec4(fresh(1))));
  GLPROOF_CLEAR(fv, GL_COLOR, 2, glm::value_ptr(glm::vec4(fresh(2))));
  GLPROOF_CLEAR(iv, GL_COLOR, 3, glm::value_ptr(glm::ivec4(fresh(3))));
  constexpr GLfloat depth = 0.5F;
  GLPROOF_CLEAR(fv, GL_DEPTH, 0, &depth);
  surfaces[0].note_depth(surfaces[0].whole(), depth);
  expect_all("after clearing colours and depth");

  constexpr GLint stencil = 0x42;
  GLPROOF_CLEAR(iv, GL_STENCIL, 0, &stencil);
  surfaces[0].note_stencil(surfaces[0].whole(), stencil);
  expect_all("after clearing stencil");

  GLPROOF_CLEAR(fi, GL_DEPTH_STENCIL, 0, 0.25F, 9);
  surfaces[0].note_depth(surfaces[0].whole(), 0.25);
  surfaces[0].note_stencil(surfaces[0].whole(), 9);
  expect_all("after clearing depth and stencil");
}

#undef GLPROOF_CLEAR

void multisampled(Gpu& gpu) {
  Surface resolved(gpu);
  const Multisampled drawn(gpu, flat(resolved.whole().size));
  clear_fresh(resolved.color, resolved.whole());
  scissor(inner);
  clear_fresh(resolved.color, inner);
  glDisable(GL_SCISSOR_TEST);
  paint(gpu, resolved.color, rectangle(0, 4, 6, 4));
  blit(drawn.framebuffer, resolved.framebuffer, resolved.whole());
  resolved.expect_contents();
}

void clear_texture(Gpu& gpu, const Target& target) {
  KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value});
  const spec::Transfer transfer = texture.route().transfer;
  const auto fresh_bytes = [&](const Box& box) {
    const Color color = texture.fresh_color();
    texture.note(box, color);
    return reference::pack({&color, 1}, transfer);
  };
  const int level = texture.level_count() / 2;
  glClearTexImage(texture.object().id(), level, transfer.format, transfer.type,
                  fresh_bytes(texture.whole(level)).data());
  const glm::ivec3 at = texture.size() / 3, size = glm::max(texture.size() / 2, 1);
  glClearTexSubImage(texture.object().id(), 0, at.x, at.y, at.z, size.x, size.y, size.z, transfer.format, transfer.type,
                     fresh_bytes({0, at, size}).data());
  texture.expect_contents();
}

Checks format_clear_checks() {
  struct Kind {
    Extent extent;
    const char *name, *what, *affects;
  };
  Checks checks;
  for (const Kind& kind :
       {Kind{Extent::whole, "whole", "Clears all of a target.", "Targets keep what the last frame left in them."},
        {Extent::scissor, "scissor", "Clears what the scissor lets through.",
         "Clearing one viewport wipes others, or none."},
        {Extent::mask, "mask", "Clears with write masks set.", "A clear wipes channels or bits that were masked."}}) {
    const auto add = [&](const char* format, const Offer& offer, auto* experiment) {
      checks.push_back(check({"clear", {{"format", format}, {"operation", kind.name}}},
                             {kind.what, "Clear by drawing a quad.", kind.affects}, offer,
                             std::bind_front(experiment, format, kind.extent)));
    };
    for (const char* format : {"rgba8", "rgb8", "rgb565"})
      add(format, with_target(rules::fbo, format), color_by_format);
    for (const char* format : {"r8", "rgb10_a2", "rgba16f", "rgba32f", "rgba8ui", "rgba16i"})
      add(format, with_target(facilities().version_3, format), color_by_format);
    for (const char* format : depth_formats) add(format, with_depth(rules::fbo, format), depth_by_format);
  }
  return checks;
}

}  // namespace

Checks clear_checks() {
  const Rule clears_textures = gl(4, 4) | gl("ARB_clear_texture");
  return engine::joined(
      {format_clear_checks(),
       {check({"clear", "ignores-state"},
              {"Clears with a viewport and blending set, neither of which may count.",
               "Reset that state before each clear.", "Clears go wrong depending on what was drawn before."},
              with_target(rules::fbo), clear_ignores_state),
        check({"clear", "each-buffer"},
              {"Clears four attachments of three types, depth and stencil, one at a time with glClearBuffer.",
               "Clear each attachment in an FBO of its own.", "A G-buffer starts each frame with wrong values."},
              facilities().version_3, std::bind_front(each_buffer, Calls::bound)),
        check({"clear", "direct-state"},
              {"Clears each attachment of an FBO that is not bound, with glClearNamedFramebuffer.",
               "Bind the FBO, and call glClearBuffer.",
               "Targets are not cleared in renderers that use direct state access."},
              facilities().direct_state, std::bind_front(each_buffer, Calls::direct)),
        check({"clear", "multisampled"},
              {"Clears all and then part of a multisampled target, draws, and resolves it.", "Clear by drawing a quad.",
               "The background of an antialiased frame is wrong."},
              with_target(rules::multisample_fbo), multisampled)},
       for_each_target("texture", {{"clear",
                                    clear_texture,
                                    [&](const Target& target) { return target.exists & clears_textures; },
                                    {"Clears a level and a box of {} with glClearTexImage and glClearTexSubImage.",
                                     "Upload the colour, or attach the image and call glClear.",
                                     "After a clear, {} keeps its old texels."}}})});
}

}  // namespace glproof::probes::textures
