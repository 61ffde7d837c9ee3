#include "probes/textures/copies/common.hpp"

#include <glm/common.hpp>

#include "engine/gl/canvas.hpp"

namespace glproof::probes::textures {
namespace {

glm::dvec2 low_corner(const Corners& corners) { return {corners.x0, corners.y0}; }
glm::dvec2 extent_of(const Corners& corners) { return glm::dvec2(corners.x1, corners.y1) - low_corner(corners); }

glm::ivec3 texel_near(glm::ivec3 size, glm::dvec2 place) {
  return glm::clamp(glm::ivec3(glm::floor(place), 0), glm::ivec3(0), size - 1);
}

Range filtered(const Block<Range>& source, glm::dvec2 place, GLenum filter) {
  if (filter == GL_NEAREST) return source.at(texel_near(source.size, place));
  const glm::dvec2 weight = glm::fract(place - 0.5);
  Range sum{Color(0), Color(0)};
  for_each_place({2, 2, 1}, [&](glm::ivec3 step) {
    const Range& texel = source.at(texel_near(source.size, place - 0.5 + glm::dvec2(step)));
    const glm::dvec2 share = glm::mix(1.0 - weight, weight, glm::dvec2(step));
    sum = {sum.low + texel.low * share.x * share.y, sum.high + texel.high * share.x * share.y};
  });
  return sum;
}

/// What a sample may give, if it is as far from its place as a filter may put it.
Range sampled_near(const Block<Range>& source, glm::dvec2 place, GLenum filter) {
  Range range = filtered(source, place, filter);
  for_each_place({2, 2, 1}, [&](glm::ivec3 side) {
    range = hull(range, filtered(source, place + (2.0 * glm::dvec2(side) - 1.0) * reference::filter_slack, filter));
  });
  return range;
}

/// What a texture of another format holds of these values.
Block<Range> converted(Block<Range> values, const spec::Format& source, const KnownTexture& texture) {
  for (Range& range : values.texels) {
    range = with_missing_channels(source, range);
    range = {texture.within(range.low).low, texture.within(range.high).high};
  }
  return values;
}

void note_copy(KnownTexture& texture, const Box& box, const KnownTexture& source, glm::ivec2 place) {
  texture.note(box, converted(source.record({0, {place, 0}, box.size}), source.format(), texture));
}

}  // namespace

void blit_and_note(const Gpu& gpu, const Surface& from, Surface& to, const Blit& blit, GLbitfield buffers,
                   Calls calls) {
  const Corners &a = blit.from, &b = blit.to;
  if (blit.scissor) scissor(*blit.scissor);
  if (calls == Calls::direct) {
    glBlitNamedFramebuffer(from.framebuffer.id(), to.framebuffer.id(), a.x0, a.y0, a.x1, a.y1, b.x0, b.y0, b.x1, b.y1,
                           buffers, blit.filter);
  } else {
    from.bind(GL_READ_FRAMEBUFFER);
    to.bind(GL_DRAW_FRAMEBUFFER);
    glBlitFramebuffer(a.x0, a.y0, a.x1, a.y1, b.x0, b.y0, b.x1, b.y1, buffers, blit.filter);
  }
  gl::throw_on_error("the blit");

  const Block<Range> source = converted(from.color.record(from.whole()), from.color.format(), to.color);
  for_each_place(to.whole().size, [&](glm::ivec3 pixel) {
    const glm::dvec2 share = (glm::dvec2(pixel) + 0.5 - low_corner(b)) / extent_of(b);
    if (share != glm::clamp(share, 0.0, 1.0) || (blit.scissor && !blit.scissor->contains(pixel))) return;
    const glm::dvec2 place = low_corner(a) + share * extent_of(a);
    const glm::ivec3 nearest(glm::floor(place), 0);
    if (!from.whole().contains(nearest)) {
      // Only WebGL says in so many words that such a pixel is left alone.
      if (is_native(gpu.driver.api())) to.color.note_undefined({0, pixel});
      return;
    }
    if ((buffers & GL_COLOR_BUFFER_BIT) != 0)
      to.color.note({0, pixel}, Block(glm::ivec3(1), sampled_near(source, place, blit.filter)));
    if ((buffers & GL_DEPTH_BUFFER_BIT) != 0) to.depths.at(pixel) = from.depths.at(nearest);
    if ((buffers & GL_STENCIL_BUFFER_BIT) != 0) to.stencils.at(pixel) = from.stencils.at(nearest);
  });
}

KnownTexture show_on_canvas(Gpu& gpu) {
  KnownTexture source = KnownTexture::filled(gpu, {GL_TEXTURE_2D, "rgba8", {32, 16, 1}});
  gpu.tool<gl::Canvas>().begin();
  show(gpu, source);
  return source;
}

void copy_tex_image(KnownTexture& texture, const Box& image, const KnownTexture& source, glm::ivec2 place) {
  const GLenum target = texture.object().image_target(image.origin.z), internal = texture.route().internal;
  texture.object().bind();
  if (target == GL_TEXTURE_1D) {
    glCopyTexImage1D(target, image.level, internal, place.x, place.y, image.size.x, 0);
  } else {
    glCopyTexImage2D(target, image.level, internal, place.x, place.y, image.size.x, image.size.y, 0);
  }
  gl::throw_on_error("glCopyTexImage");
  note_copy(texture, image, source, place);
}

void copy_tex_sub_image(KnownTexture& texture, const Box& box, const KnownTexture& source, glm::ivec2 place,
                        Calls calls) {
  const bool is_direct = calls == Calls::direct;
  const GLuint image = is_direct ? texture.object().id() : texture.object().image_target(box.origin.z);
  const glm::ivec3 at = box.origin, size = box.size;
  const int dimensions = is_direct && texture.target().is_cube() ? 3 : texture.target().dimensions;
  glBindTexture(texture.target().value, is_direct ? 0 : texture.object().id());
  if (dimensions == 3) {
    (is_direct ? glCopyTextureSubImage3D : glCopyTexSubImage3D)(image, box.level, at.x, at.y, at.z, place.x, place.y,
                                                                size.x, size.y);
  } else if (dimensions == 2) {
    (is_direct ? glCopyTextureSubImage2D : glCopyTexSubImage2D)(image, box.level, at.x, at.y, place.x, place.y, size.x,
                                                                size.y);
  } else {
    (is_direct ? glCopyTextureSubImage1D : glCopyTexSubImage1D)(image, box.level, at.x, place.x, place.y, size.x);
  }
  gl::throw_on_error(is_direct ? "glCopyTextureSubImage" : "glCopyTexSubImage");
  note_copy(texture, box, source, place);
}

void copy_image(const KnownTexture& from, const Box& box, KnownTexture& to, int level, glm::ivec3 origin) {
  glCopyImageSubData(from.object().id(), from.target().value, box.level, box.origin.x, box.origin.y, box.origin.z,
                     to.object().id(), to.target().value, level, origin.x, origin.y, origin.z, box.size.x, box.size.y,
                     box.size.z);
  gl::throw_on_error("glCopyImageSubData");
  to.note({level, origin, box.size}, from.record(box));
}

}  // namespace glproof::probes::textures
