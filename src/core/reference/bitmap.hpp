#pragma once

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "core/base/sampling.hpp"
#include "core/reference/image.hpp"

namespace glproof::reference {

/// An opaque picture, as in a file: three bytes a pixel.
using Bitmap = Grid<glm::u8vec3>;

/// Values from 0 to 1 as the nearest bytes.
glm::u8vec3 to_bytes(const glm::dvec3& color);

/// What GL's sampler gives for one level, from 0 to 1 (OpenGL 4.6 section 8.14.2).
glm::dvec3 sample(const Bitmap& bitmap, glm::dvec2 uv, Filter filter, Wrap wrap);

Bitmap resized(const Bitmap& bitmap, Size size);

/// The bitmap, then each half of the last down to 1x1.
std::vector<Bitmap> with_mipmaps(Bitmap bitmap);

}  // namespace glproof::reference
