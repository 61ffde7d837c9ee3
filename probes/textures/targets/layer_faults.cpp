// Known faults of cube maps, 3D textures and arrays.
#include <fmt/format.h>

#include "probes/textures/model/checks.hpp"
#include "probes/textures/model/compressed_layers.hpp"
#include "probes/textures/targets/common.hpp"

namespace glproof::probes::textures {
namespace {

void cube_grad(Gpu& gpu, Way way) {
  const KnownTexture cube = with_plain_levels(gpu, {GL_TEXTURE_CUBE_MAP});
  // A face of 8 texels spans 2 units. `detail.w` says whether the gradient is that in x or that in y.
  const Lookup lookup{"samplerCube",
                      way == Way::direct
                          ? "textureGrad(image, coordinate.xyz, detail.xyz * (1.0 - detail.w), detail.xyz * detail.w)"
                          : "textureLod(image, coordinate.xyz, log2(4.0 * length(detail.xyz)))"};
  for (int face = 0; face < 6; ++face) {
    const auto at = [&](glm::vec2 place) { return cube.target().coordinate(cube.size(), place, face); };
    std::vector<Run> runs;
    for (int level = 0; level < cube.level_count(); ++level) {
      for (const glm::vec2 axis : {glm::vec2(1, 0), glm::vec2(0, 1)}) {
        const glm::vec3 gradient = at(axis / static_cast<float>(cube.size(level).x)) - at(glm::vec2(0));
        for (const float in_y : {0.0F, 1.0F}) runs.push_back(point(at(glm::vec2(0.5)), {gradient, in_y}));
      }
    }
    const Image seen = gpu.tool<Viewer>().look(lookup, runs, [&] { cube.object().bind(); });
    expect(seen,
           reference::generate(seen.size,
                               [&](int x, int) {
                                 return cube.shown(x / 4, {0, 0, face});
                               }),
           fmt::format("face {}, four pixels a level", face));
  }
}

void partial_cube_attach(Gpu& gpu, Way way) {
  constexpr int face = 3;
  KnownTexture cube(gpu, {GL_TEXTURE_CUBE_MAP});
  if (way == Way::workaround) cube.allocate(cube.whole().in_layer(0));
  cube.define(cube.whole().in_layer(face));
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, cube.object(), 0, face);
  // The APIs differ on whether this FBO is complete. Either answer will do.
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
    paint(gpu, cube, rectangle(0, 0, 3, 8).in_layer(face));
  for (const int other : {0, 1, 2, 4, 5}) cube.define(cube.whole().in_layer(other));
  gl::require_complete();
  paint(gpu, cube, rectangle(5, 1, 3, 4).in_layer(face));
  cube.expect_contents();
}

// A placeholder of one texel gives way to the real faces, as they arrive from a network.
void cube_upload_order(Gpu& gpu, Way way) {
  KnownTexture cube = KnownTexture::filled(gpu, {GL_TEXTURE_CUBE_MAP, "rgba8", {1, 1, 6}});
  cube.generate();
  cube.reshape({GL_TEXTURE_CUBE_MAP, "rgba8", {32, 32, 6}});
  cube.use_levels();
  const auto arrive = [&](int face) {
    cube.define(cube.whole().in_layer(face), Block({32, 32, 1}, cube.fresh_color()));
  };
  for (const int face : way == Way::direct ? std::array{1, 0, 2, 3, 4, 5} : std::array{0, 1, 2, 3, 4, 5}) arrive(face);
  cube.generate();
  for (const int face : {0, 2, 3, 4, 5}) {
    arrive(face);
    gl::generate_mipmaps(cube.object());
  }
  cube.generate();
  cube.expect_contents();
}

// The small levels come first, and then all again but their last face.
void integer_cube_level_order(Gpu& gpu, Way way) {
  KnownTexture cube(gpu, {GL_TEXTURE_CUBE_MAP, "rg8i", {16, 16, 6}});
  for (const Box& image : cube.images()) {
    if (way == Way::direct && image.level > 0) cube.define(image);
  }
  for (const Box& image : cube.images()) {
    if (way == Way::workaround || image.level == 0 || image.origin.z != 5) cube.define(image);
  }
  cube.use_levels();
  cube.expect_contents();
}

void compressed_3d_storage(Gpu& gpu, Way way) {
  KnownTexture array(gpu, {GL_TEXTURE_2D_ARRAY});
  const glm::ivec3 size = array.size();
  const CompressedLayers layers(usual_compression(gpu.driver), size);
  if (way == Way::workaround) layers.define(array);
  if (way == Way::direct) {
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, layers.internal, size.x, size.y, size.z);
    layers.update(array, glm::ivec3(0));
  }
  array.expect_contents();
}

/// Sends all layers in one call, or one in each.
void update_layers(KnownTexture& texture, Way way) {
  if (way == Way::direct) return texture.update(texture.whole());
  for (int layer = 0; layer < texture.size().z; ++layer) texture.update(texture.whole().in_layer(layer));
}

void first_slice_only(Gpu& gpu, Way way) {
  for (const GLenum kind : {GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY}) {
    KnownTexture texture(gpu, {kind});
    texture.allocate(texture.whole());
    update_layers(texture, way);
    texture.expect_contents(texture.target().title);
  }
}

void dsa_cube_upload(Gpu& gpu, Way way) {
  KnownTexture cube(gpu, {GL_TEXTURE_CUBE_MAP}, way == Way::direct ? Calls::direct : Calls::bound);
  cube.allocate_storage(1);
  update_layers(cube, way);
  cube.expect_contents();
}

}  // namespace

Checks layer_fault_checks() {
  const Facilities& has = facilities();
  const Rule cubes = target(GL_TEXTURE_CUBE_MAP).attaches;
  return known_faults({
      {"cube-grad",
       cube_grad,
       has.version_3,
       {"Samples each face of a cube map with textureGrad, at gradients that ask for each level.",
        "Work out the level from the gradients, and call textureLod.", "Reflections are too sharp or too blurred."},
       "Apple GPUs",
       "ANGLE pre_transform_texture_cube_grad_derivatives"},
      {"partial-cube-attach",
       partial_cube_attach,
       with_target(cubes),
       {"Attaches a face of a cube map that has no other face yet, and then completes the cube and draws.",
        "Allocate the +X face before any other.", "The application crashes while it builds a cube map by drawing."},
       "Adreno; AMD on Linux",
       "Chromium 127 and 128, force_cube_map_positive_x_allocation"},
      {"cube-upload-order",
       cube_upload_order,
       cubes,
       {"Replaces a cube map's faces with larger ones, starting with -X, and generates mipmaps as they arrive.",
        "Upload the faces in order, from +X on.", "The context is lost while a sky box loads."},
       "Apple's OpenGL driver",
       "WebGL conformance test cube-map-uploads-out-of-order"},
      {"integer-cube-level-order",
       integer_cube_level_order,
       has.version_3,
       {"Gives an integer cube map its small levels before level 0, and then most of them again.",
        "Upload each image once, from level 0 up.", "An integer cube map gives level 0 whatever level is asked for."},
       "NVIDIA",
       "WebGL conformance test integer-cubemap-specification-order-bug"},
      {"compressed-3d-storage",
       compressed_3d_storage,
       has.version_3 & has.storage & has_usual_compression(),
       {"Allocates a compressed array texture with glTexStorage3D, and fills it.",
        "Allocate it with glCompressedTexImage3D.", "Compressed array textures show garbage."},
       "Adreno",
       "ANGLE emulate_immutable_compressed_texture_3D"},
      {"first-slice-only",
       first_slice_only,
       has.version_3,
       {"Uploads all layers of a 3D and an array texture from client memory in one call.", "Upload one layer a call.",
        "Only the first layer of a volume or an array has its image."},
       "VMware SVGA3D",
       "Magnum svga3d-texture-upload-slice-by-slice"},
      {"dsa-cube-upload",
       dsa_cube_upload,
       has.direct_state,
       {"Uploads all faces of a cube map with one glTextureSubImage3D.",
        "Bind the cube map, and upload one face a call.",
        "Cube maps stay empty in renderers that use direct state access."},
       "AMD and Intel on Windows",
       "Magnum amd-windows-cubemap-image3d-slice-by-slice"},
  });
}

}  // namespace glproof::probes::textures
