#pragma once

#include <glm/vec4.hpp>

#include "shader/machine/texture.hpp"

// The model's buffers and images as the CPU's textures.
namespace glproof::shader {

/// What a sampler gives for a colour that was written to the format, but with sRGB still encoded. Colours are the bits
/// of floats or integers. `lean` is added before rounding, in steps of the format.
glm::uvec4 stored_in(const spec::Format& format, glm::uvec4 color, float lean = 0);

/// With one level, of pixels that are uploaded, or that were read back and so need no rounding.
Texture texture_of(const Pixels& pixels, const spec::Format& format);
Texture texture_as_read(const Pixels& pixels, const spec::Format& format);

Texture texture_of(const Image& image, Size whole, bool with_mipmaps);

/// Makes the other levels anew. GL leaves the filter open, which matters where a side is odd.
enum class Halving { box, bilinear };
void make_mipmaps(Texture& texture, Halving halving);

}  // namespace glproof::shader
