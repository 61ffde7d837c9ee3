// Not faults, but what a driver of 2010 may legally lack.
#include <regex>

#include "fault.hpp"

namespace faulty {
namespace {

bool is_egl_14() { return fault().kind == "egl-1.4"; }

template <class Function>
Function* real_egl(const char* name) {
  return reinterpret_cast<Function*>(real_function(name));
}

/// Fragment shaders lose the macro that announces highp, and do not compile if they use it anyway.
void source_without_highp(GLuint shader, GLsizei /*count*/, const GLchar* const* strings, const GLint* /*lengths*/) {
  GLint stage = 0;
  REAL(glGetShaderiv)(shader, GL_SHADER_TYPE, &stage);
  std::string source = strings[0];
  if (stage == GL_FRAGMENT_SHADER)
    source = std::regex_replace(source, std::regex("GL_FRAGMENT_PRECISION_HIGH|highp"), "absent_$&");
  const char* text = source.c_str();
  REAL(glShaderSource)(shader, 1, &text, nullptr);
}

void precision_without_highp(GLenum stage, GLenum type, GLint* range, GLint* bits) {
  REAL(glGetShaderPrecisionFormat)(stage, type, range, bits);
  if (stage == GL_FRAGMENT_SHADER && (type == GL_HIGH_FLOAT || type == GL_HIGH_INT)) range[0] = range[1] = *bits = 0;
}

}  // namespace

Hooks old_driver_hooks(const Fault& fault) {
  if (fault.kind == "no-highp")
    return {hook("glShaderSource", source_without_highp), hook("glGetShaderPrecisionFormat", precision_without_highp)};
  // The worst answer to a forbidden question: a function, but not the right one.
  if (is_egl_14()) return {hook("glGetString", []() -> const GLubyte* { return nullptr; }), hook("glClear", [] {})};
  return {};
}

}  // namespace faulty

extern "C" unsigned eglInitialize(void* display, int* major, int* minor) {
  const unsigned result = faulty::real_egl<decltype(eglInitialize)>("eglInitialize")(display, major, minor);
  if (faulty::is_egl_14() && minor != nullptr) *minor = 4;
  return result;
}

extern "C" const char* eglQueryString(void* display, int name) {
  const char* text = faulty::real_egl<decltype(eglQueryString)>("eglQueryString")(display, name);
  if (text == nullptr || !faulty::is_egl_14()) return text;
  static std::string edited;
  edited = std::regex_replace(text, std::regex("EGL_KHR_(client_)?get_all_proc_addresses"), "");
  return edited.c_str();
}
