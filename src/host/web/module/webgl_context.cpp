#include "host/web/module/webgl_context.hpp"

#include <emscripten/html5_webgl.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "core/report/device.hpp"

// In library.js.
extern "C" {
void glproof_get_buffer_sub_data(GLenum target, GLintptr offset, GLsizeiptr size, void* data);
void glproof_get_internalformativ(GLenum target, GLenum format, GLenum name, GLsizei room, GLint* values);
void glproof_renderbuffer_storage(GLenum target, GLenum format, GLsizei width, GLsizei height);
void glproof_framebuffer_renderbuffer(GLenum target, GLenum point, GLenum kind, GLuint name);
void glproof_framebuffer_texture_2d(GLenum target, GLenum point, GLenum kind, GLuint name, GLint level);
void glproof_clip_control(GLenum origin, GLenum depth);
void glproof_enable_i(GLenum capability, GLuint buffer);
void glproof_blend_func_i(GLuint buffer, GLenum source, GLenum destination);
void glproof_blend_equation_i(GLuint buffer, GLenum mode);
void glproof_color_mask_i(GLuint buffer, GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha);
void glproof_read_pixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels);
}

namespace glproof::web {
namespace {

using emscripten::val;

GLuint make_witness() {
  constexpr std::array<GLubyte, 4> white{255, 255, 255, 255};
  GLuint texture = 0, framebuffer = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, white.data());
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  return framebuffer;
}

}  // namespace

GLADapiproc WebglContext::function(const char* name) const {
  const auto any = [](auto* function) { return reinterpret_cast<GLADapiproc>(function); };
  static const std::map<std::string_view, GLADapiproc> own{
      {"glGetBufferSubData", any(glproof_get_buffer_sub_data)},
      {"glGetInternalformativ", any(glproof_get_internalformativ)},
      {"glRenderbufferStorage", any(glproof_renderbuffer_storage)},
      {"glFramebufferRenderbuffer", any(glproof_framebuffer_renderbuffer)},
      {"glFramebufferTexture2D", any(glproof_framebuffer_texture_2d)},
      {"glClipControlEXT", any(glproof_clip_control)},
      {"glEnableiOES", any(glproof_enable_i)},
      {"glBlendFunciOES", any(glproof_blend_func_i)},
      {"glBlendEquationiOES", any(glproof_blend_equation_i)},
      {"glColorMaskiOES", any(glproof_color_mask_i)},
      {"glReadPixels", any(glproof_read_pixels)},
  };
  if (const auto found = own.find(name); found != own.end()) return found->second;
  return any(emscripten_webgl_get_proc_address(name));
}

bool WebglContext::use_surface() {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return true;
}

void WebglContext::amend(report::Context& description) const {
  constexpr GLenum unmasked_vendor = 0x9245, unmasked_renderer = 0x9246;  // WEBGL_debug_renderer_info
  const auto text_of = [&](GLenum name) {
    const val text = webgl_.call<val>("getParameter", name);
    return text.isString() ? text.as<std::string>() : "";
  };
  const bool tells_names = !webgl_.call<val>("getExtension", val("WEBGL_debug_renderer_info")).isNull();
  description.vendor = text_of(tells_names ? unmasked_vendor : GL_VENDOR);
  description.renderer = text_of(tells_names ? unmasked_renderer : GL_RENDERER);
  description.version = text_of(GL_VERSION);
  description.glsl_version = text_of(GL_SHADING_LANGUAGE_VERSION);
  description.software = report::is_software_renderer(description.renderer);
  description.masked = !tells_names || report::is_masked_renderer(description.renderer);
  // Emscripten lists each extension a second time, under an ES name that glad can load its functions by.
  std::erase_if(*description.extensions, [](const std::string& name) { return name.starts_with("GL_"); });
}

bool WebglContext::answers() {
  if (witness_ == 0) witness_ = make_witness();
  glBindFramebuffer(GL_FRAMEBUFFER, witness_);
  GLuint pixel = 0;
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
  return pixel != 0 && !webgl_.call<bool>("isContextLost");
}

}  // namespace glproof::web
