#include "engine/gl/buffer.hpp"

#include <algorithm>

#include "engine/gl/errors.hpp"

namespace glproof::gl {

reference::Bytes read_buffer(const Driver& driver, GLenum binding, std::size_t length) {
  reference::Bytes bytes(length);
  // ES can only map a buffer, and WebGL can only copy from it.
  if (!is_es(driver.api()) || is_web(driver.api())) {
    glGetBufferSubData(binding, 0, std::ssize(bytes), bytes.data());
  } else if (const void* mapped = glMapBufferRange(binding, 0, std::ssize(bytes), GL_MAP_READ_BIT)) {
    std::copy_n(static_cast<const std::uint8_t*>(mapped), length, bytes.begin());
    glUnmapBuffer(binding);
  }
  throw_on_error("reading the buffer");
  return bytes;
}

}  // namespace glproof::gl
