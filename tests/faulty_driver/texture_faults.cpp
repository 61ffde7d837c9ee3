// Faults of texture targets, pixel transfers, blits and clears.
#include <algorithm>
#include <cstdlib>

#include "fault.hpp"

namespace faulty {
namespace {

Hooks ignore_setting() {
  return {hook("glPixelStorei",
               [](GLenum name, GLint value) {
                 if (name != fault().subject_enum()) REAL(glPixelStorei)(name, value);
               }),
          hook("glTexParameteri", [](GLenum target, GLenum name, GLint value) {
            if (name != fault().subject_enum()) REAL(glTexParameteri)(target, name, value);
          })};
}

Hooks swap_faces() {
  return {hook("glTexImage2D", [](GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                                  GLint border, GLenum format, GLenum type, const void* pixels) {
    constexpr GLenum up = GL_TEXTURE_CUBE_MAP_POSITIVE_Y, down = GL_TEXTURE_CUBE_MAP_NEGATIVE_Y;
    const GLenum face = target == up ? down : target == down ? up : target;
    REAL(glTexImage2D)(face, level, internal, width, height, border, format, type, pixels);
  })};
}

Hooks attach_first_layer() {
  return {hook("glFramebufferTextureLayer", [](GLenum target, GLenum point, GLuint texture, GLint level, GLint) {
    REAL(glFramebufferTextureLayer)(target, point, texture, level, 0);
  })};
}

/// Blits go wrong in the way that the subject names.
void wrong_blit(GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0, GLint to_x1, GLint to_y1,
                GLbitfield buffers, GLenum filter) {
  const std::string& way = fault().subject;
  if (way == "unflipped" && y0 > y1) std::swap(y0, y1);
  if (way == "unscaled") to_x1 = to_x0 + (to_x1 < to_x0 ? -1 : 1) * std::abs(x1 - x0);
  if (way == "nearest") filter = GL_NEAREST;
  if (way == "clamped") to_x0 = std::max(to_x0, 0);
  if (way == "with-stencil" && (buffers & GL_DEPTH_BUFFER_BIT) != 0) buffers |= GL_STENCIL_BUFFER_BIT;
  GLboolean writes[4]{};
  REAL(glGetBooleanv)(GL_COLOR_WRITEMASK, writes);
  if (way == "masked" && writes[0] == GL_FALSE) return;
  REAL(glBlitFramebuffer)(x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, buffers, filter);
}

/// Clears go wrong in the way that the subject names.
void wrong_clear(GLbitfield buffers) {
  const std::string& way = fault().subject;
  if (way == "unscissored") REAL(glDisable)(GL_SCISSOR_TEST);
  if (way == "unmasked") {
    REAL(glColorMask)(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    REAL(glDepthMask)(GL_TRUE);
  }
  if (way == "blended" && REAL(glIsEnabled)(GL_BLEND) == GL_TRUE) return;
  REAL(glClear)(buffers);
}

void wipe_everything() { REAL(glClear)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT); }

/// Offers a tiler's extension, as far as edges that follow pixels can tell, and loses the first read.
Hooks implicit_multisampling() {
  return {hook("glGetStringi",
               [](GLenum name, GLuint index) {
                 return index == 0 ? reinterpret_cast<const GLubyte*>("GL_EXT_multisampled_render_to_texture")
                                   : REAL(glGetStringi)(name, index);
               }),
          hook("glFramebufferTexture2DMultisample",
               [](GLenum target, GLenum point, GLenum image, GLuint texture, GLint level, GLsizei /*samples*/) {
                 REAL(glFramebufferTexture2D)(target, point, image, texture, level);
               }),
          hook("glReadPixels",
               [](GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels) {
                 static int reads = 0;
                 if (++reads > 1) REAL(glReadPixels)(x, y, width, height, format, type, pixels);
               })};
}

}  // namespace

Hooks texture_hooks(const Fault& chosen) {
  if (chosen.kind == "ignore-setting") return ignore_setting();
  if (chosen.kind == "swap-faces") return swap_faces();
  if (chosen.kind == "attach-first-layer") return attach_first_layer();
  if (chosen.kind == "blit") return {hook("glBlitFramebuffer", wrong_blit)};
  if (chosen.kind == "clear") return {hook("glClear", wrong_clear)};
  if (chosen.kind == "invalidate-all")
    return {hook("glInvalidateFramebuffer", wipe_everything), hook("glInvalidateSubFramebuffer", wipe_everything)};
  if (chosen.kind == "implicit-multisampling") return implicit_multisampling();
  return {};
}

}  // namespace faulty
