#pragma once

#include "probes/textures/model/known_texture.hpp"

namespace glproof::probes::textures {

/// Red differs from left to right, green from bottom to top, and blue between layers. Any filter keeps most of that.
Block<Color> halves(KnownTexture& texture, int level = 0);

/// Each level has one colour of its own.
KnownTexture with_plain_levels(Gpu& gpu, const Shape& shape);

using Sampler = gl::Handle<&glad_glGenSamplers, &glad_glDeleteSamplers>;

/// It samples as a KnownTexture does after `use_levels`.
Sampler nearest_mipmap_sampler();

}  // namespace glproof::probes::textures
