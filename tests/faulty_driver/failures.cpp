// Faults that take the process or the context with them.
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <set>
#include <stdexcept>

#include "fault.hpp"

namespace faulty {
namespace {

bool is_lost = false;

void strike() {
  if (fault().kind == "crash") std::raise(SIGSEGV);
  while (fault().kind == "hang") ::pause();
  if (fault().kind == "chatter") std::puts("{\"check\": \"not from glproof");
  if (fault().kind == "throw") throw std::logic_error("a mistake in the calling code");
  is_lost = fault().kind == "lose-context";
}

}  // namespace

/// They strike in the function that the subject names, or when a texture gets the internal format that it gives.
Hooks failure_hooks(const Fault& chosen) {
  if (!std::set<std::string>{"crash", "hang", "lose-context", "chatter", "throw"}.contains(chosen.kind)) return {};
  Hooks hooks{
      hook("glGetGraphicsResetStatus", []() -> GLenum { return is_lost ? GL_UNKNOWN_CONTEXT_RESET : GL_NO_ERROR; }),
      hook("glDrawArrays",
           [](GLenum mode, GLint first, GLsizei count) {
             if (!is_lost) REAL(glDrawArrays)(mode, first, count);
           }),
  };
  if (chosen.subject.starts_with("gl")) {
    hooks.insert_or_assign(chosen.subject, strike);
    return hooks;
  }
  hooks.insert(hook("glTexImage2D", [](GLenum target, GLint level, GLenum internal, GLsizei width, GLsizei height,
                                       GLint border, GLenum format, GLenum type, const void* pixels) {
    if (internal == fault().subject_enum()) strike();
    REAL(glTexImage2D)(target, level, internal, width, height, border, format, type, pixels);
  }));
  return hooks;
}

}  // namespace faulty
