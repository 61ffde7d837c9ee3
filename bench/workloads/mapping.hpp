#pragma once

#include <cstdint>

#include "engine/gl/errors.hpp"

namespace glproof::workloads {

/// Maps part of the buffer that is bound to `target`. OpenGL 2.1 can only read or write from the start. Throws Wrong.
inline std::uint8_t* map_bound(GLenum target, GLsizeiptr bytes, GLbitfield access, GLintptr offset = 0) {
  void* memory = glMapBufferRange != nullptr
                     ? glMapBufferRange(target, offset, bytes, access)
                     : glMapBuffer(target, access == GL_MAP_READ_BIT ? GL_READ_ONLY : GL_WRITE_ONLY);  // OpenGL 2.1
  if (memory == nullptr) throw gl::Wrong("mapping a buffer", "its memory", "a null pointer");
  return static_cast<std::uint8_t*>(memory);
}

}  // namespace glproof::workloads
