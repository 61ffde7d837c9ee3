#pragma once

#include <vector>

#include "shader/model/pipeline.hpp"

namespace glproof::shader {

/// One mipmap of an image. Its faces or slices follow each other, so the pixels are `layers` times as tall as one.
struct Level {
  Pixels pixels;
  int layers = 1;

  [[nodiscard]] Size size() const { return {pixels.size.width, pixels.size.height / layers}; }
};

/// Of one face or slice. `whole` is the pipeline's size.
Size size_of(const Image& image, Size whole);

/// The texels, as bytes, floats or integers as the format has them. With mipmaps, each level is the mean of the last,
/// down to one texel. They are the same on every machine.
std::vector<Level> levels_of(const Image& image, Size whole, bool with_mipmaps);

}  // namespace glproof::shader
