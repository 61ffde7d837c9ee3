// glBlitFramebuffer, by rectangle, format and buffer.
#include <fmt/format.h>

#include <array>

#include "probes/textures/copies/common.hpp"
#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

constexpr Corners all_of_it{0, 0, 16, 8};
constexpr Blit moved{{1, 2, 10, 7}, {6, 0, 15, 5}};

std::string blit_name(const Blit& blit) {
  const Corners &a = blit.from, &b = blit.to;
  return fmt::format("from {},{} {},{} to {},{} {},{}", a.x0, a.y0, a.x1, a.y1, b.x0, b.y0, b.x1, b.y1);
}

void rectangles(const std::vector<Blit>& blits, Gpu& gpu) {
  const Surface from(gpu);
  for (const Blit& blit : blits) {
    Surface to(gpu);
    blit_and_note(gpu, from, to, blit);
    to.expect_contents(blit_name(blit));
  }
}

void ignores_state(Gpu& gpu) {
  const Surface from(gpu);
  Surface to(gpu);
  glViewport(2, 2, 3, 3);
  glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ZERO, GL_ONE);
  blit_and_note(gpu, from, to, moved);
  blit_and_note(gpu, from, to, {{0, 8, 5, 0}, {0, 0, 5, 8}});
  to.expect_contents();
}

// ES 3.0 converts only among fixed-point formats, and EXT_color_buffer_float adds the floats.
void formats(Gpu& gpu) {
  for (const auto& [source, result] : {std::pair{"rgba8", "rgb565"}, {"rgba16f", "rgba8"}, {"rgba8ui", "rgba16ui"}}) {
    if (!gpu.driver.has(spec::format(source).support.target & spec::format(result).support.target)) continue;
    const Surface from(gpu, source);
    Surface to(gpu, result);
    blit_and_note(gpu, from, to, moved);
    to.expect_contents(fmt::format("{} to {}", source, result));
  }
}

void depth_and_stencil(const char* format, Gpu& gpu) {
  const Surface from(gpu, "rgba8", format);
  const bool has_stencil = spec::format(format).has_stencil();
  for (const auto& [what, buffers] :
       {std::pair<const char*, GLbitfield>{"depth", GL_DEPTH_BUFFER_BIT},
        {"stencil", GL_STENCIL_BUFFER_BIT},
        {"all buffers", GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT}}) {
    if (buffers == GL_STENCIL_BUFFER_BIT && !has_stencil) continue;
    Surface to(gpu, "rgba8", format);
    to.draw(to.whole(), 1, 7);
    blit_and_note(gpu, from, to, moved, buffers);
    blit_and_note(gpu, from, to, {{5, 8, 10, 0}, {0, 0, 5, 8}}, buffers);
    to.expect_contents(what);
  }
}

void attachments(Gpu& gpu) {
  const Surface from(gpu);
  Surface first(gpu), second(gpu), third(gpu);
  const gl::Framebuffer reading = framebuffer_of(second.color, second.whole());
  gl::attach(GL_COLOR_ATTACHMENT1, from.color.object());
  glReadBuffer(GL_COLOR_ATTACHMENT1);
  const gl::Framebuffer drawing = framebuffer_of(first.color, first.whole());
  gl::attach(GL_COLOR_ATTACHMENT1, second.color.object());
  gl::attach(GL_COLOR_ATTACHMENT2, third.color.object());
  constexpr std::array<GLenum, 3> chosen{GL_COLOR_ATTACHMENT0, GL_NONE, GL_COLOR_ATTACHMENT2};
  glDrawBuffers(chosen.size(), chosen.data());
  const Box box = rectangle(3, 1, 9, 5);
  blit(reading, drawing, box);
  for (Surface* to : {&first, &third}) to->color.note(box, from.color.record(box));
  first.expect_contents("attachment 0");
  second.expect_contents("attachment 1, which is no draw buffer");
  third.expect_contents("attachment 2");
}

void resolve_part(Gpu& gpu) {
  Surface to(gpu);
  KnownTexture record(gpu);
  const Multisampled from(gpu, flat(record.size()));
  paint(gpu, record, record.whole());
  paint(gpu, record, rectangle(5, 0, 4, 5));
  const Box box = rectangle(3, 2, 9, 5);
  blit(from.framebuffer, to.framebuffer, box);
  to.color.note(box, record.record(box));
  to.expect_contents();
}

void direct_blit(Gpu& gpu) {
  const Surface from(gpu);
  Surface to(gpu), bound(gpu);
  blit_and_note(gpu, from, to, moved, GL_COLOR_BUFFER_BIT, Calls::direct);
  to.expect_contents();
  bound.expect_contents("the bound FBO");
}

}  // namespace

Checks blit_checks() {
  const Rule& blits = facilities().blit;
  const char* by_drawing = "Draw a textured quad instead.";
  const auto of = [&](const char* topic, const char* what, const char* affects, const std::vector<Blit>& table) {
    return check({"blit", topic}, {what, by_drawing, affects}, with_target(blits), std::bind_front(rectangles, table));
  };
  Checks checks{
      of("offset", "Blits all of an FBO, and a part to another place.", "Copies between targets are lost or misplaced.",
         {{all_of_it, all_of_it}, moved}),
      of("flip", "Blits with the source, the destination or both reversed.", "Flipped copies are the wrong way round.",
         {{{0, 8, 16, 0}, all_of_it}, {{1, 2, 10, 7}, {15, 0, 6, 5}}, {{10, 7, 1, 2}, {15, 5, 6, 0}}}),
      of("scale", "Blits to a larger and to a smaller rectangle, taking the nearest texel.",
         "Scaled copies of the frame are wrong.",
         {{{2, 1, 6, 5}, all_of_it}, {{0, 0, 15, 6}, {4, 3, 9, 5}}, {all_of_it, {1, 1, 12, 7}}}),
      of("linear", "Blits to a larger and to a smaller rectangle, with the linear filter.",
         "Upscaled and downscaled frames are blocky or wrong.",
         {{all_of_it, {0, 0, 32, 16}, GL_LINEAR}, {all_of_it, {4, 2, 12, 6}, GL_LINEAR}}),
      of("clipped", "Blits to rectangles that the edge of the FBO or the scissor cuts.",
         "A copy that is partly hidden is shifted, or spills out.",
         {{all_of_it, {-3, 2, 13, 10}},
          {{0, 0, 12, 6}, {-4, -2, 20, 10}},
          {all_of_it, {16, 0, 0, 8}, GL_NEAREST, rectangle(3, 1, 6, 5)}}),
      check({"blit", "ignores-state"},
            {"Blits with a viewport, a colour mask and blending set, none of which may count.",
             "Reset that state before each blit.", "Copies go wrong depending on what was drawn before."},
            with_target(blits), ignores_state),
      check({"blit", "formats"},
            {"Blits between formats of other sizes and kinds.", by_drawing, "Copies that convert have wrong colours."},
            facilities().version_3, formats),
      check({"blit", "attachments"},
            {"Blits from the second attachment to two of three draw buffers.",
             "Blit between FBOs of one attachment each.", "Copies out of or into a G-buffer use the wrong attachment."},
            facilities().version_3, attachments),
      check({"blit", "resolve-part"},
            {"Resolves part of a multisampled FBO.", "Resolve all of it.",
             "Resolving a viewport damages the pixels around it."},
            with_target(rules::multisample_fbo), resolve_part),
      check(
          {"blit", "direct-state"},
          {"Blits with glBlitNamedFramebuffer, while another FBO is bound.",
           "Bind both FBOs and call glBlitFramebuffer.", "Copies are lost in renderers that use direct state access."},
          facilities().direct_state, direct_blit)};
  for (const char* format : depth_formats) {
    checks.push_back(check({"blit", {{"topic", "depth-stencil"}, {"format", format}}},
                           {"Blits depth, stencil and both, moved and flipped. The other buffers must not change.",
                            "Share one depth buffer between the FBOs, or draw the geometry again.",
                            "Passes that reuse a copied depth buffer hide the wrong things."},
                           with_depth(blits, format), std::bind_front(depth_and_stencil, format)));
  }
  return checks;
}

}  // namespace glproof::probes::textures
