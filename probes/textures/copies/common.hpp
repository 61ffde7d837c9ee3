#pragma once

#include "probes/textures/model/surface.hpp"

namespace glproof::probes::textures {

/// The corners of a rectangle, as glBlitFramebuffer takes them.
struct Corners {
  int x0, y0, x1, y1;
};

struct Blit {
  Corners from, to;
  GLenum filter = GL_NEAREST;
  std::optional<Box> scissor;
};

/// Does the blit, and notes in `to` what it must leave there (OpenGL ES 3.0 section 4.3.3).
void blit_and_note(const Gpu& gpu, const Surface& from, Surface& to, const Blit& blit,
                   GLbitfield buffers = GL_COLOR_BUFFER_BIT, Calls calls = Calls::bound);

/// Binds the 8-bit canvas, which even a context without FBOs has, with a fresh image in its corner.
KnownTexture show_on_canvas(Gpu& gpu);

/// Copies from `place` in the bound framebuffer, which shows `source`, and notes the texels. The box is one layer.
void copy_tex_image(KnownTexture& texture, const Box& image, const KnownTexture& source, glm::ivec2 place = {});
void copy_tex_sub_image(KnownTexture& texture, const Box& box, const KnownTexture& source, glm::ivec2 place = {},
                        Calls calls = Calls::bound);

/// By glCopyImageSubData, to a box of the same size.
void copy_image(const KnownTexture& from, const Box& box, KnownTexture& to, int level, glm::ivec3 origin);

}  // namespace glproof::probes::textures
