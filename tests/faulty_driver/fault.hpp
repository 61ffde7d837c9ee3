#pragma once

#include <glad/gl.h>

#include <map>
#include <string>
#include <string_view>

// An EGL library that forwards to the real one, with the fault that GLPROOF_FAULT names (docs/testing.md).
namespace faulty {

/// KIND, KIND:SUBJECT or KIND:SUBJECT=VALUE
struct Fault {
  std::string kind, subject, value;

  [[nodiscard]] GLenum subject_enum() const { return std::stoul(subject, nullptr, 0); }
  [[nodiscard]] GLenum value_enum() const { return std::stoul(value, nullptr, 0); }
};

const Fault& fault();

GLADapiproc real_function(const char* name);

/// The real driver's function of that name.
#define REAL(name) reinterpret_cast<decltype(glad_##name)>(::faulty::real_function(#name))

/// Replacements by function name, without a vendor's suffix.
using Hooks = std::map<std::string, GLADapiproc, std::less<>>;

/// Makes an entry of Hooks from a lambda.
template <class Lambda>
Hooks::value_type hook(const char* name, Lambda replacement) {
  return {name, reinterpret_cast<GLADapiproc>(+replacement)};
}

/// Hooks that ask `should_draw` before each draw and dispatch.
template <bool (*should_draw)()>
Hooks on_draws() {
  return {
      hook("glDrawArrays",
           [](GLenum mode, GLint first, GLsizei count) {
             static const auto real = REAL(glDrawArrays);
             if (should_draw()) real(mode, first, count);
           }),
      hook("glDispatchCompute",
           [](GLuint x, GLuint y, GLuint z) {
             static const auto real = REAL(glDispatchCompute);
             if (should_draw()) real(x, y, z);
           }),
  };
}

/// The text that these arguments of glShaderSource give.
inline std::string joined_source(GLsizei count, const GLchar* const* strings, const GLint* lengths) {
  std::string source;
  for (GLsizei i = 0; i < count; ++i)
    source += lengths == nullptr ? std::string(strings[i]) : std::string(strings[i], lengths[i]);
  return source;
}

// Each returns the hooks of the fault if it is of its family, and otherwise none.
Hooks result_hooks(const Fault& fault);
Hooks claim_hooks(const Fault& fault);
Hooks old_driver_hooks(const Fault& fault);
Hooks failure_hooks(const Fault& chosen);
Hooks compiler_crash_hooks(const Fault& chosen);
Hooks chosen_draw_hooks(const Fault& chosen);
Hooks subgroup_hooks(const Fault& chosen);
Hooks pipeline_hooks(const Fault& chosen);
Hooks hardware_hooks(const Fault& chosen);
Hooks texture_hooks(const Fault& chosen);

}  // namespace faulty
