#pragma once

#include "core/reference/precision.hpp"
#include "core/reference/transfer.hpp"
#include "core/spec/compressed.hpp"

namespace glproof::reference {

/// Compressed bytes, and what the codec's specification lets each texel decode to (sRGB still encoded).
struct KnownImage {
  Bytes bytes;
  Grid<Range> texels;
};

/// An image of seeded random blocks that cycle through the codec's modes. The same arguments give the same image.
KnownImage known_image(const spec::CompressedFormat& format, Size size);

}  // namespace glproof::reference
