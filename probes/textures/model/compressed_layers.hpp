#pragma once

#include "core/reference/blocks.hpp"
#include "probes/textures/model/known_texture.hpp"

namespace glproof::probes::textures {

/// Where `usual_compression` has an answer.
Rule has_usual_compression();

/// DXT5 or ETC2, either of which every layered target but 3D takes. Its blocks are 16 bytes for 4x4 texels.
const spec::CompressedFormat& usual_compression(const gl::Driver& driver);

/// Known blocks for several layers, each unlike the others.
struct CompressedLayers {
  CompressedLayers(const spec::CompressedFormat& format, glm::ivec3 size);

  /// With the target's glCompressedTexImage, or its glCompressedTexSubImage. These note the texels too.
  void define(KnownTexture& texture) const;
  void update(KnownTexture& texture, glm::ivec3 origin) const;

  GLenum internal;
  reference::Bytes bytes;
  Block<Range> texels;
};

}  // namespace glproof::probes::textures
