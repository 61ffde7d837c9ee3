#pragma once

#include <vector>

#include "probes/textures/model/surface.hpp"

namespace glproof::probes::textures {

/// Clears the bound FBO, which draws to `texture`, to a fresh colour. The scissor must already keep it to the box.
void clear_fresh(KnownTexture& texture, const Box& box);

void set_clear_depth(const Gpu& gpu, float depth);

/// Where `invalidate` works.
Rule can_invalidate();

/// By glInvalidateFramebuffer, or before ES 3.0 by glDiscardFramebufferEXT.
void invalidate(const Gpu& gpu, const std::vector<GLenum>& attachments, GLenum binding = GL_FRAMEBUFFER);

/// Attaches the colour of each surface in turn to the first one's FBO, and binds that.
void attach_together(std::vector<Surface>& surfaces);

/// Makes those attachments the draw buffers, each in its own place.
void choose_draw_buffers(const std::vector<int>& attachments);

}  // namespace glproof::probes::textures
