#pragma once

#include "core/reference/transfer.hpp"
#include "engine/gl/driver.hpp"

namespace glproof::gl {

/// The first bytes of the buffer that is bound to `binding`. ES needs version 3.0 for this. Throws Wrong.
reference::Bytes read_buffer(const Driver& driver, GLenum binding, std::size_t length);

}  // namespace glproof::gl
