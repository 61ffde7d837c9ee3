// Known faults of mipmap levels.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/gl/blitter.hpp"
#include "probes/textures/model/checks.hpp"
#include "probes/textures/targets/common.hpp"

namespace glproof::probes::textures {
namespace {

void draw_level_one(Gpu& gpu, const KnownTexture& texture, const Block<Color>& level_zero) {
  KnownTexture source(gpu, {GL_TEXTURE_2D, "srgb8_alpha8", level_zero.size});
  source.define(source.whole(), level_zero);
  source.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  const gl::Framebuffer framebuffer = framebuffer_of(texture, texture.whole(1));
  glViewport(0, 0, 1, 1);
  gpu.tool<gl::Blitter>().show();
}

// Alpha is never encoded, so it tells how much of the white the driver's filter took.
void srgb_mipmap(Gpu& gpu, Way way) {
  if (gpu.driver.has(rules::srgb_switch)) glEnable(GL_FRAMEBUFFER_SRGB);
  KnownTexture texture(gpu, {GL_TEXTURE_2D, "srgb8_alpha8", {2, 2, 1}});
  constexpr double least_alpha = 0.2;
  Block<Color> stripes(texture.size(), Color(0, 0, 0, least_alpha));
  stripes.texels[0] = stripes.texels[2] = Color(1);
  texture.define(texture.whole(), stripes);
  texture.allocate(texture.whole(1));
  texture.use_levels();
  way == Way::direct ? texture.generate() : draw_level_one(gpu, texture, stripes);
  const Image seen =
      gpu.tool<Viewer>().look(plain_lookup(texture.target()), {texture.run_at(1, 0)}, [&] { texture.object().bind(); });
  // Only EXT_texture_sRGB_decode says that light is averaged. Without it, averaging the codes is legal too.
  const double alpha = std::max(seen.at(0, 0).a, least_alpha), white = (alpha - least_alpha) / (1 - least_alpha);
  const double from_codes = reference::srgb_to_linear(white);
  const bool may_mix_codes = !gpu.driver.has(gl("EXT_texture_sRGB_decode") | es("EXT_texture_sRGB_decode"));
  const double grey = may_mix_codes && seen.at(0, 0).r < (white + from_codes) / 2 ? from_codes : white;
  expect(seen, {seen.size, reference::around({grey, grey, grey, alpha}, 6.0 / 255)}, "level 1, decoded");
}

void mipmap_without_level_0(Gpu& gpu, Way way) {
  KnownTexture texture(gpu);
  if (way == Way::workaround) texture.allocate(texture.whole(0));
  texture.use_levels(1, texture.level_count() - 1);
  texture.define(texture.whole(1), halves(texture, 1));
  texture.generate();
  texture.expect_contents();
}

void mipmap_tall(Gpu& gpu, Way way) {
  KnownTexture texture(gpu, {GL_TEXTURE_2D, "rgba8", {8, 64, 1}});
  texture.use_levels();
  const int given = way == Way::direct ? 1 : texture.level_count();
  for (int level = 0; level < given; ++level) texture.define(texture.whole(level), halves(texture, level));
  if (way == Way::direct) texture.generate();
  texture.expect_contents();
}

void mipmap_of_target(Gpu& gpu, Way way) {
  constexpr int frames = 32;
  KnownTexture drawn = KnownTexture::mipmapped(gpu), spare = KnownTexture::mipmapped(gpu);
  KnownTexture& reduced = way == Way::direct ? drawn : spare;
  const gl::Framebuffer framebuffer = framebuffer_of(drawn, drawn.whole());
  for (int frame = 0; frame < frames; ++frame) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    paint(gpu, drawn, drawn.whole());
    if (way == Way::workaround) {
      spare.object().bind();
      glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, drawn.size().x, drawn.size().y);
      spare.note(spare.whole(), drawn.record(drawn.whole()));
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    reduced.generate();
  }
  reduced.expect_contents(fmt::format("frame {}", frames));
}

// Mesa moves the texture to storage with room for the levels, and the bound FBO goes on drawing to the old.
void draw_after_mipmap(Gpu& gpu, Way way) {
  KnownTexture texture = KnownTexture::filled(gpu);
  const gl::Framebuffer framebuffer = framebuffer_of(texture, texture.whole());
  paint(gpu, texture, texture.whole());
  gl::generate_mipmaps(texture.object());
  if (way == Way::workaround) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  }
  paint(gpu, texture, rectangle(2, 1, 6, 4));
  texture.expect_contents();
}

void storage_with_base_level(Gpu& gpu, Way way) {
  for (const GLenum kind : {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D}) {
    KnownTexture texture(gpu, {kind});
    const int levels = texture.level_count();
    if (way == Way::direct) texture.set(GL_TEXTURE_BASE_LEVEL, 2);
    texture.allocate_storage(levels);
    for (int level = 0; level < levels; ++level) texture.update(texture.whole(level));
    for (const int base : {2, 0}) {
      texture.use_levels(base, levels - 1);
      texture.expect_contents(texture.target().title);
    }
  }
}

void image_with_base_level(Gpu& gpu, Way way) {
  KnownTexture texture(gpu);
  if (way == Way::direct) texture.set(GL_TEXTURE_BASE_LEVEL, 2);
  for (int level = 0; level < texture.level_count(); ++level) texture.define(texture.whole(level));
  for (const int base : {2, 0}) {
    texture.use_levels(base, texture.level_count() - 1);
    texture.expect_contents(fmt::format("base level {}", base));
  }
}

// The size leads to the last texel of the level above the base.
void texture_size_base_level(Gpu& gpu, Way way) {
  KnownTexture texture(gpu, {GL_TEXTURE_3D, "rgba8", {32, 16, 8}});
  texture.use_levels(1, 3);
  texture.allocate_storage(4);
  for (const int level : {1, 2, 3}) texture.update(texture.whole(level));
  const Lookup lookup{"sampler3D", way == Way::direct ? "texelFetch(image, textureSize(image, 1) - 1, 1)"
                                                      : "texelFetch(image, ivec3(detail) - 1, 1)"};
  const Run size = point(glm::vec4(0), {glm::vec3(texture.size(2)) + 0.5F, 0});
  expect(gpu.tool<Viewer>().look(lookup, {size}, [&] { texture.object().bind(); }),
         {texture.shown(2, texture.size(2) - 1)}, "the last texel of level 2");
}

// A pass that makes a level reads the one below, and so limits the texture to that. Only an immutable texture may then
// have the higher level attached (OpenGL 4.6 section 9.4.1).
void render_to_level(Gpu& gpu, Way way) {
  KnownTexture cube(gpu, {GL_TEXTURE_CUBE_MAP});
  const int top = cube.level_count() - 1;
  cube.allocate_storage(top + 1);
  for (int level = 0; level <= top; ++level) cube.update(cube.whole(level));
  for (const Box& image : cube.images()) {
    if (image.level == 0) continue;
    cube.use_levels(image.level - 1, way == Way::direct ? image.level - 1 : image.level);
    const gl::Framebuffer framebuffer = framebuffer_of(cube, image);
    paint(gpu, cube, image);
  }
  cube.use_levels(0, top);
  cube.expect_contents();
}

void sampler_object_mips(Gpu& gpu, Way way) {
  const Sampler sampler = nearest_mipmap_sampler();
  std::array textures{KnownTexture::mipmapped(gpu), KnownTexture::mipmapped(gpu)};
  for (KnownTexture& texture : textures) texture.set(GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  for (int turn = 0; turn < 6; ++turn) {
    KnownTexture& texture = textures.at(turn % 2);
    texture.expect_contents(fmt::format("draw {}", turn + 1), [&] {
      glBindSampler(0, sampler.id());
      if (way == Way::workaround) texture.set(GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    });
  }
}

}  // namespace

Checks level_fault_checks() {
  const Facilities& has = facilities();
  const Rule storage = has.storage & has.version_3;
  return known_faults({
      {"srgb-mipmap",
       srgb_mipmap,
       has.version_3,
       {"Generates a level from black and white sRGB texels. With GL_EXT_texture_sRGB_decode it must average light.",
        "Make each level by drawing the one below with a linear filter.", "sRGB textures darken with distance."},
       "macOS, Intel and AMD",
       "ANGLE decode_encode_SRGB_for_GenerateMipmap; Skia fDoManualMipmapping"},
      {"mipmap-without-level-0",
       mipmap_without_level_0,
       has.level_range & rules::fbo,
       {"Generates mipmaps from level 1 of a texture that has no level 0.", "Allocate level 0 too.",
        "Textures that are streamed in from a small level are black from afar."},
       "macOS",
       "Chromium 136, set_zero_level_before_generating_mipmap"},
      {"mipmap-tall",
       mipmap_tall,
       rules::fbo,
       {"Generates the mipmaps of a texture that is taller than it is wide.",
        "Make the levels on the CPU and upload them.", "Tall textures have wrong colours from afar."},
       "PowerVR",
       "PPSSPP PVR_GENMIPMAP_HEIGHT_GREATER"},
      {"mipmap-of-target",
       mipmap_of_target,
       with_target(rules::fbo),
       {"Draws to a texture and generates its mipmaps, 32 times over.",
        "Copy the image to a texture that is never attached, and generate the mipmaps there.",
        "The context is lost in effects that blur or reflect the frame."},
       "Pixel 7 and 8",
       "ANGLE use_intermediate_texture_for_generate_mipmap"},
      {"draw-after-mipmap",
       draw_after_mipmap,
       with_target(rules::fbo),
       {"Draws to a texture, generates its first mipmaps while the FBO stays bound, and draws again.",
        "After glGenerateMipmap, bind another framebuffer and then this one again.",
        "What is drawn to a texture after its mipmaps were first made is lost."},
       "Mesa 22.3 and 26.2",
       "glproof"},
      {"storage-with-base-level",
       storage_with_base_level,
       storage,
       {"Calls glTexStorage while the base level is 2.", "Set the base level only after glTexStorage.",
        "Immutable textures lack levels, or have them in the wrong size."},
       "macOS; NVIDIA on Linux",
       "Chromium 181 and 274"},
      {"image-with-base-level",
       image_with_base_level,
       has.level_range,
       {"Calls glTexImage2D for every level while the base level is 2.", "Keep the base level at 0 while uploading.",
        "Textures that are streamed in hold wrong texels."},
       "Intel on macOS",
       "ANGLE reset_TexImage2D_base_level"},
      {"texture-size-base-level",
       texture_size_base_level,
       storage,
       {"Finds the last texel of a level by textureSize, in an immutable 3D texture whose base level is 1.",
        "Pass the size to the shader.", "Shaders that step through a volume read the wrong texels."},
       "Mesa on Intel",
       "WebGL conformance test tex-3d-mipmap-levels-intel-bug"},
      {"render-to-level",
       render_to_level,
       storage,
       {"Draws to each level of a cube map while its maximum level is the one below.",
        "Raise the maximum level to the one that is drawn to.", "Blurred reflections and depth pyramids stay empty."},
       "Intel",
       "Blender detect_mip_render_workaround"},
      {"sampler-object-mips",
       sampler_object_mips,
       has.samplers,
       {"Samples two textures in turn, with mipmapping that only a sampler object asks for.",
        "Set the texture's own minification filter each time it is bound.", "Textures flicker between levels."},
       "PowerVR GE8300",
       "Skia fMustSetAnyTexParameterToEnableMipmapping"},
  });
}

}  // namespace glproof::probes::textures
