#include "probes/textures/clears/common.hpp"

namespace glproof::probes::textures {

void clear_fresh(KnownTexture& texture, const Box& box) {
  const Color color = texture.fresh_color();
  clear_color(color, gl::numbers_of(texture.format()));
  texture.note(box, color);
}

void set_clear_depth(const Gpu& gpu, float depth) {
  is_es(gpu.driver.api()) ? glClearDepthf(depth) : glClearDepth(depth);
}

Rule can_invalidate() {
  return facilities().invalidate | es("EXT_discard_framebuffer") | (rules::oes_fbo & es1("EXT_discard_framebuffer"));
}

void invalidate(const Gpu& gpu, const std::vector<GLenum>& attachments, GLenum binding) {
  const auto call = gpu.driver.has(facilities().invalidate) ? glInvalidateFramebuffer : glDiscardFramebufferEXT;
  call(binding, static_cast<GLsizei>(attachments.size()), attachments.data());
  gl::throw_on_error("invalidating");
}

void attach_together(std::vector<Surface>& surfaces) {
  surfaces.front().bind();
  for (std::size_t i = 1; i < surfaces.size(); ++i) gl::attach(GL_COLOR_ATTACHMENT0 + i, surfaces[i].color.object());
  gl::require_complete();
}

void choose_draw_buffers(const std::vector<int>& attachments) {
  std::vector<GLenum> buffers(attachments.back() + 1, GL_NONE);
  for (const int attachment : attachments) buffers.at(attachment) = GL_COLOR_ATTACHMENT0 + attachment;
  glDrawBuffers(static_cast<GLsizei>(buffers.size()), buffers.data());
}

}  // namespace glproof::probes::textures
