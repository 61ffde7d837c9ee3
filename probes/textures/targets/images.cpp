// Giving a texture its images: whole or in part, in any order, mutable or not.
#include <algorithm>
#include <glm/common.hpp>

#include "probes/textures/model/checks.hpp"
#include "probes/textures/model/compressed_layers.hpp"

namespace glproof::probes::textures {
namespace {

/// A box that touches no edge of a level, on each axis that is long enough for that.
Box inner_box(const KnownTexture& texture, int level) {
  const glm::ivec3 size = texture.size(level), origin = glm::min(glm::ivec3(3, 1, 1), size / 2);
  return {level, origin, glm::max(size - origin - 1, 1)};
}

void upload(Gpu& gpu, const Target& target) {
  KnownTexture::mipmapped(gpu, {target.value}).expect_contents();
  if (target.value != GL_TEXTURE_2D && target.value != GL_TEXTURE_3D) return;
  if (!gpu.driver.has(rules::npot_textures)) return;
  const glm::ivec3 odd = glm::min(target.usual_size, {13, 7, 3});
  KnownTexture::mipmapped(gpu, {target.value, "rgba8", odd}).expect_contents("sides that are not powers of two");
}

void update(Gpu& gpu, const Target& target) {
  KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value});
  // A driver may keep a texture elsewhere once it has been used.
  for (const char* when : {"before its first use", "after it was sampled"}) {
    for (int level = 0; level < texture.level_count(); ++level) texture.update(inner_box(texture, level));
    texture.update({0, texture.size() - 1, glm::ivec3(1)});
    texture.expect_contents(when);
  }
}

void any_order(Gpu& gpu, const Target& target) {
  // Taking every nth of the images visits them all, since neither prime divides their number.
  for (const int stride : {-1, 7, 13}) {
    KnownTexture texture(gpu, {target.value});
    std::vector<Box> parts = texture.images();
    if (target.layers != Layers::faces) {
      parts.clear();
      for (int level = 0; level < texture.level_count(); ++level) parts.push_back(texture.whole(level));
    }
    const int count = static_cast<int>(parts.size());
    for (int i = 1; i <= count; ++i) texture.define(parts.at((i * stride + count) % count));
    texture.use_levels();
    texture.expect_contents(stride < 0 ? "the smallest level first" : "in a shuffled order");
  }
}

void redefine(Gpu& gpu, const Target& target) {
  KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value});
  const auto fill = [&](const Shape& shape, const char* what) {
    texture.reshape(shape);
    for (int level = 0; level < texture.level_count(); ++level) texture.define(texture.whole(level));
    texture.use_levels();
    texture.expect_contents(what);
  };
  texture.expect_contents();
  texture.define(texture.whole(texture.level_count() / 2));
  texture.expect_contents("one level given again");
  // llvmpipe compiles a shader for each format of each target, so only the commonest target changes its format.
  fill({target.value, target.value == GL_TEXTURE_2D ? "rgb8" : "rgba8", target.level_size(target.usual_size, 1)},
       "smaller");
  fill({target.value}, "larger again");
}

void storage(Gpu& gpu, const Target& target) {
  for (const int levels : {target.level_count(target.usual_size), target.has_levels() ? 2 : 1}) {
    KnownTexture texture(gpu, {target.value});
    texture.allocate_storage(levels);
    for (int level = levels - 1; level >= 0; --level) texture.update(texture.whole(level));
    texture.use_levels();
    texture.expect_contents(levels == 2 ? "a chain of two levels" : "");
  }
}

void compressed(Gpu& gpu, const Target& target) {
  const spec::CompressedFormat& format = usual_compression(gpu.driver);
  KnownTexture texture(gpu, {target.value});
  CompressedLayers(format, texture.size()).define(texture);
  texture.expect_contents(format.name);
  const int layers = std::min(2, texture.size().z);
  CompressedLayers(format, {4, 4, layers}).update(texture, {4, 4, texture.size().z - layers});
  texture.expect_contents(format.name + " with a block replaced");
}

void direct_state(Gpu& gpu, const Target& target) {
  KnownTexture texture(gpu, {target.value}, Calls::direct);
  const GLuint id = texture.object().id();
  const auto bind_by_name = [&] {
    glBindTexture(target.value, 0);
    glBindTextureUnit(0, id);
  };
  texture.allocate_storage(texture.level_count());
  texture.use_levels();
  texture.update(texture.whole(), Block(texture.size(), texture.fresh_color()));
  if (target.has_levels()) texture.generate();
  texture.expect_contents("generated levels", bind_by_name);

  glBindTextureUnit(0, 0);
  for (int level = 0; level < texture.level_count(); ++level) texture.update(inner_box(texture, level));
  GLuint created = 0;
  glCreateFramebuffers(1, &created);
  const gl::Framebuffer framebuffer(created);
  const Box image = texture.whole(texture.level_count() / 2);
  const int layer = image.size.z - 1;
  if (target.layers == Layers::none) glNamedFramebufferTexture(created, GL_COLOR_ATTACHMENT0, id, image.level);
  if (target.layers != Layers::none)
    glNamedFramebufferTextureLayer(created, GL_COLOR_ATTACHMENT0, id, image.level, layer);
  const GLenum status = glCheckNamedFramebufferStatus(created, GL_FRAMEBUFFER);
  if (status != GL_FRAMEBUFFER_COMPLETE) throw gl::Declined(gl::explain_status(status));
  glBindFramebuffer(GL_FRAMEBUFFER, created);
  paint(gpu, texture, image.in_layer(layer));
  texture.expect_contents("updated and drawn to", bind_by_name);
}

}  // namespace

Checks image_checks() {
  const auto where = [](const Rule& rule) { return [rule](const Target& target) { return target.exists & rule; }; };
  const auto has_levels = [](const Target& target) { return target.has_levels(); };
  return for_each_target(
      "texture",
      {{"upload",
        upload,
        where(rules::always),
        {"Uploads random texels to every level of {}, and samples them all.",
         "Keep the images side by side in a 2D texture, and address them in the shader.",
         "Materials that use {} show the wrong images."}},
       {"update",
        update,
        where(rules::always),
        {"Replaces a box in each level of {} with glTexSubImage, before and after its first use.",
         "Upload whole levels with glTexImage.", "Changes to part of {} are lost or land in the wrong place."}},
       {"any-order",
        any_order,
        where(rules::always),
        {"Gives the images of {} smallest first, and then in shuffled orders.",
         "Upload from level 0 up, and a cube map's faces from +X on.",
         "Images are lost when {} is streamed in from its small levels up."},
        has_levels},
       {"redefine",
        redefine,
        where(rules::always),
        {"Gives {} that is in use a new level, and then a smaller and a larger size.", "Make a new texture instead.",
         "Reusing {} for another image shows the old one, or nothing."}},
       {"storage",
        storage,
        where(facilities().storage),
        {"Allocates {} with glTexStorage, with a whole and a short chain of levels, and fills it.",
         "Allocate each level with glTexImage.", "Immutable storage for {} holds the wrong images."}},
       {"compressed",
        compressed,
        where(has_usual_compression()),
        {"Uploads DXT5 or ETC2 blocks to {}, and then replaces some.", "Decode on the CPU and upload rgba8.",
         "Compressed images in {} are wrong."},
        [](const Target& target) {
          return target.value == GL_TEXTURE_2D || target.is_cube() || target.layers == Layers::array;
        }},
       {"direct-state",
        direct_state,
        where(facilities().direct_state),
        {"Makes, fills, mipmaps, attaches and binds {} by its name alone.",
         "Bind the texture, and use the older calls.",
         "Renderers that use direct state access get wrong images from {}."}}});
}

}  // namespace glproof::probes::textures
