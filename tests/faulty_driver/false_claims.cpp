// Faults in what the driver says about itself.
#include <cstdint>

#include "fault.hpp"

namespace faulty {
namespace {

const GLubyte* as_gl(const char* text) { return reinterpret_cast<const GLubyte*>(text); }
std::string as_text(const GLubyte* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

/// Lists the fault's value, or a name that means nothing, in place of its subject.
Hooks hide_extension() {
  static const std::string substitute = fault().value.empty() ? "GL_FAULTY_hidden" : fault().value;
  return {
      hook("glGetStringi",
           [](GLenum name, GLuint index) {
             const GLubyte* text = REAL(glGetStringi)(name, index);
             return as_text(text) == fault().subject ? as_gl(substitute.c_str()) : text;
           }),
      hook("glGetString",
           [](GLenum name) {
             if (name != GL_EXTENSIONS) return REAL(glGetString)(name);
             static std::string list;
             list = as_text(REAL(glGetString)(name)) + ' ';
             const std::size_t at = list.find(fault().subject + ' ');
             if (at != std::string::npos) list.replace(at, fault().subject.size(), substitute);
             return as_gl(list.c_str());
           }),
  };
}

bool is_renamed = true;

Hooks rename_renderer() {
  return {hook("glGetString", [](GLenum name) {
    return name == GL_RENDERER && is_renamed ? as_gl(fault().subject.c_str()) : REAL(glGetString)(name);
  })};
}

/// The first device again, under another name.
Hooks second_device() {
  using Query = unsigned (*)(int, void**, int*);
  using GetDisplay = void* (*)(unsigned, void*, const int*);
  static void* first = nullptr;
  Hooks hooks = rename_renderer();
  hooks.insert(hook("eglQueryDevicesEXT", [](int /*room*/, void** devices, int* count) {
    const unsigned result = reinterpret_cast<Query>(real_function("eglQueryDevicesEXT"))(1, &first, count);
    *count = 2;
    if (devices != nullptr) {
      devices[0] = first;
      devices[1] = &first;
    }
    return result;
  }));
  hooks.insert(hook("eglGetPlatformDisplayEXT", [](unsigned platform, void* device, const int* attributes) {
    is_renamed = device == &first;
    return reinterpret_cast<GetDisplay>(real_function("eglGetPlatformDisplayEXT"))(
        platform, is_renamed ? first : device, attributes);
  }));
  return hooks;
}

Hooks false_limit() {
  return {hook("glGetIntegerv", [](GLenum name, GLint* values) {
    REAL(glGetIntegerv)(name, values);
    if (name == fault().subject_enum()) *values = static_cast<GLint>(fault().value_enum());
  })};
}

Hooks false_precision() {
  return {hook("glGetShaderPrecisionFormat", [](GLenum stage, GLenum type, GLint* range, GLint* bits) {
    REAL(glGetShaderPrecisionFormat)(stage, type, range, bits);
    if (type == fault().subject_enum()) *bits = static_cast<GLint>(fault().value_enum());
  })};
}

}  // namespace

Hooks claim_hooks(const Fault& fault) {
  if (fault.kind == "hide") return hide_extension();
  if (fault.kind == "renderer") return rename_renderer();
  if (fault.kind == "second-device") return second_device();
  if (fault.kind == "no-devices") return {hook("eglQueryDevicesEXT", [] { return 0U; })};
  if (fault.kind == "limit") return false_limit();
  if (fault.kind == "precision") return false_precision();
  return {};
}

}  // namespace faulty
