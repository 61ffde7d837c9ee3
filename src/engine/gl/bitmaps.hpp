#pragma once

#include <span>

#include "core/reference/bitmap.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

// Pictures to and from GL. These throw Wrong on a GL error.
namespace glproof::gl {

/// An RGB8 texture with these levels, left bound. Throws Unavailable if it is too large for the device.
Texture make_texture(const Driver& driver, std::span<const reference::Bitmap> levels);

/// The same with one level.
Texture make_texture(const Driver& driver, const reference::Bitmap& bitmap, Filter filter, Wrap wrap);

/// Leaves it bound.
void set_sampling(const Texture& texture, Filter filter, Wrap wrap);

/// From the bound 8-bit target.
reference::Bitmap read_bitmap(Size size);

}  // namespace glproof::gl
