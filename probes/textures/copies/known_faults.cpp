// Known faults of blits and copies.
#include "probes/textures/copies/common.hpp"
#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

/// Each pair is a blit, and the same blit cut down to the framebuffers by the application.
void blits_or_clipped(Gpu& gpu, Way way, std::initializer_list<std::pair<Blit, Blit>> blits) {
  const Surface from(gpu);
  for (const auto& [whole, clipped] : blits) {
    Surface to(gpu);
    blit_and_note(gpu, from, to, way == Way::direct ? whole : clipped);
    to.expect_contents();
  }
}

void blit_outside_source(Gpu& gpu, Way way) {
  blits_or_clipped(gpu, way,
                   {{{{-4, -2, 12, 6}, {0, 0, 16, 8}}, {{0, 0, 12, 6}, {4, 2, 16, 8}}},
                    {{{12, 6, 20, 10}, {0, 0, 16, 8}}, {{12, 6, 16, 8}, {0, 0, 8, 4}}},
                    {{{-2, 10, 14, 2}, {0, 0, 16, 8}}, {{0, 8, 14, 2}, {2, 2, 16, 8}}}});
}

void blit_huge_rectangle(Gpu& gpu, Way way) {
  constexpr int huge = 1 << 30, large = 1 << 20;
  constexpr Corners all{0, 0, 16, 8};
  blits_or_clipped(gpu, way,
                   {{{{0, 0, huge, huge}, {0, 0, huge, huge}}, {all, all}},
                    {{{-large, -large, large, large}, {-large, -large, large, large}}, {all, all}}});
}

void blit_into_layer(Gpu& gpu, Way way) {
  KnownTexture array = KnownTexture::filled(gpu, {GL_TEXTURE_2D_ARRAY});
  Surface between(gpu);
  const Multisampled from(gpu, flat(array.size()));
  for (int layer = 0; layer < array.size().z; ++layer) {
    glBindFramebuffer(GL_FRAMEBUFFER, from.framebuffer.id());
    paint(gpu, between.color, between.whole());
    paint(gpu, between.color, rectangle(2, 1, 6, 4));
    const Box image = array.whole().in_layer(layer);
    if (way == Way::direct) {
      blit(from.framebuffer, framebuffer_of(array, image), image);
      array.note(image, between.color.record(between.whole()));
    } else {
      blit(from.framebuffer, between.framebuffer, image);
      between.bind();
      copy_tex_sub_image(array, image, between.color);
    }
  }
  array.expect_contents();
}

void blit_stencil_only(Gpu& gpu, Way way) {
  for (const char* format : {"depth24_stencil8", "depth32f_stencil8"}) {
    Surface from(gpu, "rgba8", format), to(gpu, "rgba8", format);
    from.draw(from.whole(), 0.75, 7);
    to.draw(to.whole(), 0.5, 1);
    if (way == Way::direct) blit_and_note(gpu, from, to, {{0, 0, 16, 8}, {0, 0, 16, 8}}, GL_STENCIL_BUFFER_BIT);
    if (way == Way::workaround) to.draw(to.whole(), 0.5, 7);
    to.expect_contents(format);
  }
}

void blit_d24s8(Gpu& gpu, Way way) {
  const char* format = way == Way::direct ? "depth24_stencil8" : "depth32f_stencil8";
  const Surface from(gpu, "rgba8", format);
  Surface to(gpu, "rgba8", format);
  to.draw(to.whole(), 1, 0);
  blit_and_note(gpu, from, to, {{0, 0, 16, 8}, {0, 0, 16, 8}}, GL_DEPTH_BUFFER_BIT);
  to.expect_contents();
}

void copy_image_scissored(Gpu& gpu, Way way) {
  const KnownTexture from = KnownTexture::filled(gpu);
  KnownTexture to = KnownTexture::filled(gpu);
  if (way == Way::direct) scissor(rectangle(1, 1, 2, 2));
  copy_image(from, from.whole(), to, 0, glm::ivec3(0));
  to.expect_contents();
}

void copy_from_renderbuffer(Gpu& gpu, Way way) {
  const KnownTexture source = show_on_canvas(gpu);
  KnownTexture texture(gpu);
  if (way == Way::direct) copy_tex_image(texture, texture.whole(), source);
  if (way == Way::workaround) {
    texture.allocate(texture.whole());
    copy_tex_sub_image(texture, texture.whole(), source);
  }
  texture.expect_contents();
}

/// Starts with a face that is not the first.
void copy_into_cube(Gpu& gpu, const char* format, Way way) {
  const Surface source(gpu, format);
  KnownTexture cube(gpu, {GL_TEXTURE_CUBE_MAP, format});
  if (way == Way::workaround) cube.allocate(cube.whole());
  for (const int face : {3, 0, 5, 1, 4, 2}) copy_tex_image(cube, cube.whole().in_layer(face), source.color, {face, 0});
  cube.expect_contents(format);
}

void copy_into_fresh_cube(Gpu& gpu, Way way) { copy_into_cube(gpu, "rgba8", way); }

void copy_into_integer_cube(Gpu& gpu, Way way) {
  copy_into_cube(gpu, "rgba8ui", way);
  // Desktop GL's versions differ on whether such a copy decodes.
  if (is_es(gpu.driver.api())) copy_into_cube(gpu, "srgb8_alpha8", way);
}

void copy_with_unpack_buffer(Gpu& gpu, Way way) {
  const Surface source(gpu);
  KnownTexture texture(gpu);
  const gl::Buffer empty;
  if (way == Way::direct) glBindBuffer(GL_PIXEL_UNPACK_BUFFER, empty.id());
  copy_tex_image(texture, texture.whole(), source.color);
  texture.expect_contents();
}

void implicit_resolve_read(Gpu& gpu, Way way) {
  KnownTexture drawn = KnownTexture::filled(gpu);
  Surface copy(gpu);
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  glFramebufferTexture2DMultisampleEXT(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, drawn.object().id(), 0,
                                       some_samples(gpu.driver));
  gl::require_complete();
  paint(gpu, drawn, drawn.whole());
  paint(gpu, drawn, rectangle(2, 1, 6, 4));
  if (way == Way::direct) return expect_read(gpu, drawn.format(), drawn.record(drawn.whole()));
  copy_tex_sub_image(copy.color, copy.whole(), drawn);
  copy.expect_contents();
}

}  // namespace

Checks copy_fault_checks() {
  const Facilities& has = facilities();
  return known_faults({
      {"blit-outside-source",
       blit_outside_source,
       with_target(has.blit),
       {"Blits from rectangles that reach outside the source. The part inside must keep its scale and place.",
        "Cut both rectangles down to the source yourself.",
        "Copies near the edge of a target are stretched or shifted."},
       "macOS; AMD and Intel on Linux",
       "ANGLE clip_src_region_for_BlitFramebuffer; Chromium 197 to 199"},
      {"blit-huge-rectangle",
       blit_huge_rectangle,
       with_target(has.blit),
       {"Blits with rectangles of up to 2^30 pixels a side.", "Cut both rectangles down to the framebuffers yourself.",
        "A copy that is given a huge rectangle to mean everything goes wrong."},
       "NVIDIA; drivers on Linux",
       "ANGLE adjust_src_dst_region_for_BlitFramebuffer"},
      {"blit-into-layer",
       blit_into_layer,
       has.version_3,
       {"Resolves a multisampled renderbuffer into each layer of an array texture.",
        "Resolve into a 2D texture, and copy that in with glCopyTexSubImage3D.",
        "Antialiased shadow maps in an array texture are empty."},
       "Adreno",
       "Filament disable_blit_into_texture_array"},
      {"blit-stencil-only",
       blit_stencil_only,
       has.version_3,
       {"Blits stencil alone between packed depth-stencil buffers.", "Draw the mask again in the other FBO.",
        "Copied masks are wrong, or damage the depth buffer."},
       "AMD",
       "WebGL conformance test blitframebuffer-stencil-only"},
      {"blit-d24s8",
       blit_d24s8,
       has.version_3,
       {"Blits depth alone between depth24_stencil8 buffers.", "Use depth32f_stencil8.",
        "Overlays that reuse a copied depth buffer are hidden in the wrong places."},
       "Radeon on macOS",
       "Blender depth_blitting_workaround"},
      {"copy-image-scissored",
       copy_image_scissored,
       has.copy_image,
       {"Calls glCopyImageSubData while the scissor test is on, which must not count.",
        "Turn the scissor test off for the copy.", "Only part of a copied texture arrives."},
       "Mesa i965 up to 10.6.4",
       "Dolphin BUG_BROKEN_COPYIMAGE"},
      {"copy-from-renderbuffer",
       copy_from_renderbuffer,
       rules::rgba8_renderbuffer,
       {"Calls glCopyTexImage2D while a renderbuffer is read from.",
        "Allocate the texture, and fill it with glCopyTexSubImage2D.", "Grabbing the frame raises an error."},
       "iOS",
       "ANGLE emulate_CopyTexImage2D_from_renderbuffers"},
      {"copy-into-fresh-cube",
       copy_into_fresh_cube,
       with_target(target(GL_TEXTURE_CUBE_MAP).exists),
       {"Calls glCopyTexImage2D on the faces of a cube map that has no storage yet.", "Allocate all faces first.",
        "Cube maps that are grabbed from the frame stay empty."},
       "Intel on macOS",
       "Chromium 189 and 194"},
      {"copy-into-integer-cube",
       copy_into_integer_cube,
       has.version_3,
       {"Calls glCopyTexImage2D on the faces of an incomplete integer cube map, and on ES of an sRGB one.",
        "Allocate all faces first.", "Integer and sRGB cube maps that are grabbed from a target stay empty."},
       "AMD on Linux",
       "Chromium 223, force_int_or_srgb_cube_texture_complete"},
      {"copy-with-unpack-buffer",
       copy_with_unpack_buffer,
       with_target(rules::pixel_buffers),
       {"Calls glCopyTexImage2D while an empty unpack buffer is bound.", "Unbind the buffer first.",
        "The application crashes when it grabs the frame."},
       "AMD on Linux",
       "Chromium 270, clear_pixel_unpack_buffer_before_copyteximage"},
      {"implicit-resolve-read",
       implicit_resolve_read,
       with_target(es("EXT_multisampled_render_to_texture")),
       {"Calls glReadPixels on a texture that is attached with implicit multisampling.",
        "Copy it to another texture, and read that.", "Screenshots of an antialiased frame fail."},
       "Adreno after driver 237; Vivante GC1000",
       "Chromium 153 and 280"},
  });
}

}  // namespace glproof::probes::textures
