#pragma once

#include <span>

#include "core/reference/image.hpp"
#include "core/spec/format.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

// Each function works on the bound FBO, or leaves its result bound.
namespace glproof::gl {

Framebuffer empty_framebuffer();

/// An FBO whose only attachment is this colour texture. Throws Declined unless it is complete.
Framebuffer make_framebuffer(const Texture& color);

/// Throws Wrong.
Renderbuffer make_renderbuffer(GLenum internal, Size size, int samples = 0);

/// RGBA8 where the driver has it, else RGBA4, which all have. For pure colours, which either holds exactly.
Renderbuffer color_renderbuffer(const Driver& driver, Size size);

/// `layer` is a cube map's face, an array's layer or a 3D texture's slice.
void attach(GLenum point, const Texture& texture, int level = 0, int layer = 0);
void attach(GLenum point, const Renderbuffer& renderbuffer);

/// Where a format attaches. A packed one goes to two points, which works before GL_DEPTH_STENCIL_ATTACHMENT too.
std::span<const GLenum> attachment_points(const spec::Format& format);

/// Throws Declined, with the status in plain words, unless the FBO is complete.
void require_complete();

/// A status's name and meaning.
std::string explain_status(GLenum status);

/// Throws Wrong. See spec::read_transfer for a transfer that a format must allow.
reference::Image read_pixels(Size size, spec::Transfer transfer = {GL_RGBA, GL_UNSIGNED_BYTE}, int x = 0, int y = 0);

}  // namespace glproof::gl
