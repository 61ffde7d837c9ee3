#include "target.hpp"

#include <algorithm>

namespace glproof::probes {
namespace {

/// Few drivers can sample the stencil of a packed format, so ask the stencil test about each bit.
void read_stencil_into_green(const Subject& subject, const gl::Texture& texture, Image& image) {
  const gl::Renderbuffer color = gl::color_renderbuffer(subject.gpu.driver, image.size);
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, color);
  for (const GLenum point : gl::attachment_points(subject.format)) gl::attach(point, texture);
  gl::require_complete();
  glViewport(0, 0, image.size.width, image.size.height);
  glEnable(GL_STENCIL_TEST);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  for (Color& texel : image.texels) texel.g = 0;
  for (int bit = 1; bit < 256; bit *= 2) {
    glClear(GL_COLOR_BUFFER_BIT);
    glStencilFunc(GL_EQUAL, bit, bit);
    subject.gpu.painter.fill(Color(1));
    const Image is_set = gl::read_pixels(image.size);
    for (std::size_t i = 0; i < image.texels.size(); ++i) image.texels[i].g += bit * is_set.texels[i].r;
  }
}

}  // namespace

void draw_value(const Subject& subject, const Color& stored, Shape shape) {
  const spec::Format& format = subject.format;
  const gl::Driver& driver = subject.gpu.driver;
  if (format.kind == spec::Kind::srgb && driver.has(rules::srgb_switch)) glEnable(GL_FRAMEBUFFER_SRGB);
  if (format.has_depth()) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
  }
  if (format.has_stencil()) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, static_cast<GLint>(format.has_depth() ? stored.g : stored.r), ~0U);
    glStencilOp(GL_REPLACE, GL_REPLACE, GL_REPLACE);
  }
  // Just inside the clip planes, where rounding cannot cull it.
  const float z = format.has_depth() ? std::clamp(static_cast<float>(stored.r * 2 - 1), -0.999999F, 0.999999F) : 0;
  const float bottom_right = shape == Shape::wedge ? -0.5F : 1, top_right = shape == Shape::wedge ? 0.5F : 1;
  const gl::Mesh mesh(driver, GL_TRIANGLE_STRIP, {{-1, -1, z}, {bottom_right, -1, z}, {-1, 1, z}, {top_right, 1, z}});
  subject.gpu.painter.paint(mesh, reference::decoded(format, stored),
                            format.is_color() ? gl::numbers_of(format) : gl::Numbers::floats);
}

Image drawn_contents(const Subject& subject, const gl::Texture& texture, Size size) {
  Image image = subject.sample(texture, size);
  if (subject.format.layout == spec::Layout::depth_stencil) read_stencil_into_green(subject, texture, image);
  return image;
}

Range as_drawn_contents(const Subject& subject, const Range& stored) {
  Range range = subject.sampled(stored);
  if (subject.format.layout == spec::Layout::depth_stencil) {
    range.low.g = stored.low.g;
    range.high.g = stored.high.g;
  }
  return range;
}

}  // namespace glproof::probes
