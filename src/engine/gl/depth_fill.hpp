#pragma once

#include "core/reference/image.hpp"
#include "core/spec/format.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::gl {

/// False for the depth textures of WebGL 1, and for the format of WebGL 2 that no JavaScript array matches.
bool takes_uploads(const Driver& driver, const spec::Format& format);

/// Gives part of the bound depth texture its values by clearing each texel. It leaves the scissor test off.
void fill_by_clearing(const Texture& texture, const spec::Format& format, const reference::Image& image, int level,
                      int face, int x, int y);

}  // namespace glproof::gl
