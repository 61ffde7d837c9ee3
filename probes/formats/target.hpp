#pragma once

#include <vector>

#include "subject.hpp"

// Drawing to a format, be it colour, depth or stencil.
namespace glproof::probes {

/// Binds an FBO with this one attachment, a gl::Texture or a gl::Renderbuffer. Throws gl::Declined unless complete.
gl::Framebuffer target_of(const Subject& subject, const auto& attachment) {
  gl::Framebuffer framebuffer = gl::empty_framebuffer();
  for (const GLenum point : gl::attachment_points(subject.format)) gl::attach(point, attachment);
  if (!subject.format.is_color() && !is_es(subject.gpu.driver.api())) {
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  }
  gl::require_complete();
  return framebuffer;
}

enum class Shape {
  whole,
  /// Of a row of 16 pixels, covers the first four, misses the last four, and crosses the rest at a slant.
  wedge
};

/// Draws a shape in the viewport so that the target should store `stored`.
void draw_value(const Subject& subject, const Color& stored, Shape shape = Shape::whole);

/// What a texture holds after drawing, as a sampler sees it. Stencil beside depth comes in green.
Image drawn_contents(const Subject& subject, const gl::Texture& texture, Size size);

/// What `drawn_contents` may give for a stored value in this range.
Range as_drawn_contents(const Subject& subject, const Range& stored);

}  // namespace glproof::probes
