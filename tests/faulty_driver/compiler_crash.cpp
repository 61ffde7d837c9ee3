#include <cstdlib>

#include "fault.hpp"

namespace faulty {

Hooks compiler_crash_hooks(const Fault& chosen) {
  if (chosen.kind != "crash-compiling") return {};
  return {hook("glShaderSource", [](GLuint shader, GLsizei count, const GLchar* const* strings, const GLint* lengths) {
    if (joined_source(count, strings, lengths).find(fault().subject) != std::string::npos) std::abort();
    REAL(glShaderSource)(shader, count, strings, lengths);
  })};
}

}  // namespace faulty
