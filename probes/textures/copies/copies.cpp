// Copies into each target, by each call.
#include <glm/common.hpp>

#include "probes/textures/copies/common.hpp"
#include "probes/textures/model/checks.hpp"
#include "probes/textures/model/compressed_layers.hpp"

namespace glproof::probes::textures {
namespace {

/// An image less its first column and row, where it has more.
Box most_of(const Box& image) {
  const glm::ivec3 skipped(glm::min(glm::ivec2(image.size) - 1, 1), 0);
  return {image.level, image.origin + skipped, image.size - skipped};
}

/// Another place in the source for each image.
glm::ivec2 place_for(const Box& image) { return {image.origin.z + 1, image.level + 2}; }

void sub_image_by(Calls calls, Gpu& gpu, const Target& target) {
  KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value});
  const KnownTexture source = show_on_canvas(gpu);
  for (const Box& image : texture.images())
    copy_tex_sub_image(texture, most_of(image), source, place_for(image), calls);
  texture.expect_contents();
}

void tex_image(Gpu& gpu, const Target& target) {
  for (const char* format : {"rgba8", "rgb8", "r8", "luminance8", "alpha8"}) {
    const bool is_plain = spec::format(format).internal == GL_RGBA8;
    if (!gpu.driver.has(spec::format(format).support.texture) || (!is_plain && target.value != GL_TEXTURE_2D)) continue;
    KnownTexture texture(gpu, {target.value, format});
    const KnownTexture source = show_on_canvas(gpu);
    if (is_plain) texture.use_levels();
    in_case(format, [&] {
      for (const Box& image : texture.images()) {
        if (is_plain || image.level == 0) copy_tex_image(texture, image, source, place_for(image));
      }
      texture.expect_contents();
    });
  }
}

void between_images(Gpu& gpu, const Target& target) {
  const KnownTexture from = KnownTexture::mipmapped(gpu, {target.value});
  KnownTexture to = KnownTexture::mipmapped(gpu, {target.value});
  for (const Box& image : to.images()) {
    const Box box = most_of(image), mirrored = box.in_layer(to.size(box.level).z - 1 - box.origin.z);
    blit(framebuffer_of(from, mirrored), framebuffer_of(to, box), box);
    to.note(box, from.record(mirrored));
  }
  to.expect_contents();
}

void whole_images(Gpu& gpu, const Target& target) {
  const KnownTexture like = KnownTexture::mipmapped(gpu, {target.value});
  const KnownTexture array = KnownTexture::filled(gpu, {GL_TEXTURE_2D_ARRAY});
  KnownTexture to = KnownTexture::mipmapped(gpu, {target.value});
  // Each level comes from the one below, and level 0 from another target.
  for (int level = 1; level < to.level_count(); ++level) {
    const glm::ivec3 size = to.size(level), origin = glm::min(size - 1, 1);
    copy_image(like, {level - 1, glm::ivec3(0), size - origin}, to, level, origin);
  }
  const glm::ivec3 size = glm::min(to.size(), {5, 3, 2});
  copy_image(array, {0, {2, 1, 1}, size}, to, 0, to.size() - size);
  to.expect_contents();
}

void other_images(Gpu& gpu) {
  const Box box = rectangle(4, 4, 8, 4);
  const KnownTexture whole_numbers = KnownTexture::filled(gpu, {GL_TEXTURE_2D, "rgba8ui"});
  KnownTexture to = KnownTexture::filled(gpu);
  copy_image(whole_numbers, box, to, 0, glm::ivec3(0));
  Block<Range> bytes = whole_numbers.record(box);
  for (Range& texel : bytes.texels) texel = to.within(texel.low / 255.0);
  to.note({0, glm::ivec3(0), box.size}, bytes);
  to.expect_contents("from rgba8ui");

  const gl::Renderbuffer storage = gl::make_renderbuffer(GL_RGBA8, flat(to.size()));
  glCopyImageSubData(to.object().id(), GL_TEXTURE_2D, 0, 0, 0, 0, storage.id(), GL_RENDERBUFFER, 0, 3, 1, 0, 5, 6, 1);
  glCopyImageSubData(storage.id(), GL_RENDERBUFFER, 0, 3, 1, 0, to.object().id(), GL_TEXTURE_2D, 0, 10, 2, 0, 5, 6, 1);
  to.note(rectangle(10, 2, 5, 6), to.record(rectangle(0, 0, 5, 6)));
  to.expect_contents("through a renderbuffer");

  if (!gpu.driver.has(has_usual_compression())) return;
  KnownTexture blocks(gpu), more_blocks(gpu);
  for (KnownTexture* texture : {&blocks, &more_blocks})
    CompressedLayers(usual_compression(gpu.driver), texture->size()).define(*texture);
  copy_image(blocks, box, more_blocks, 0, glm::ivec3(0));
  more_blocks.expect_contents("compressed");
}

}  // namespace

Checks copy_checks() {
  const Facilities& has = facilities();
  const auto where = [](const Rule& rule) { return [rule](const Target& target) { return target.exists & rule; }; };
  const char* by_drawing = "Attach the image to an FBO, and draw a textured quad to it.";
  const Rule copies_images = has.copy_image & has.version_3;
  Checks checks = for_each_target(
      "copy", {{"tex-image",
                tex_image,
                where(rules::always),
                {"Makes each image of {} from the framebuffer with glCopyTexImage.",
                 "Allocate the images, and fill them with glCopyTexSubImage.",
                 "Grabbing the frame into {} gives wrong images."},
                [](const Target& target) { return target.dimensions < 3; }},
               {"sub-image",
                [](Gpu& gpu, const Target& target) { sub_image_by(Calls::bound, gpu, target); },
                where(rules::always),
                {"Copies from the framebuffer into part of each image of {} with glCopyTexSubImage.", by_drawing,
                 "Grabbing the frame into part of {} gives wrong images."}},
               {"direct-state",
                [](Gpu& gpu, const Target& target) { sub_image_by(Calls::direct, gpu, target); },
                where(has.direct_state),
                {"Copies from the framebuffer into part of each image of {} with glCopyTextureSubImage.",
                 "Bind the texture and call glCopyTexSubImage.",
                 "Renderers that use direct state access lose copies into {}."}},
               {"blit",
                between_images,
                [&](const Target& target) { return with_target(target.attaches & has.blit); },
                {"Blits into each image of {}, from an image of another.", by_drawing,
                 "Copies to and from {} use the wrong face, layer or level."}},
               {"image",
                whole_images,
                where(copies_images),
                {"Copies boxes into each level of {} with glCopyImageSubData, from its own target and from an array.",
                 "Blit one layer at a time.", "Moving images into {} on the GPU garbles them."}}});
  checks.push_back(check({"copy", {{"target", "2d"}, {"operation", "image-formats"}}},
                         {"Calls glCopyImageSubData between formats of one size, through a renderbuffer, and on "
                          "compressed blocks.",
                          "Upload the data to the other texture as well.", "Moving images on the GPU garbles them."},
                         copies_images, other_images));
  return checks;
}

}  // namespace glproof::probes::textures
