#pragma once

#include "engine/gl/driver.hpp"

namespace glproof::gl {

/// Puts back the state that all work starts from, and clears the GL errors. That is GL's initial state, but without
/// dithering, padding of pixel rows or clamping of colours. Code that sets any other state of the context must add it
/// here. What belongs to an object goes with the object.
void reset_state(const Driver& driver);

}  // namespace glproof::gl
