#pragma once

#include "engine/gl/painter.hpp"
#include "engine/gl/texture_reader.hpp"

namespace glproof::engine {

/// What the checks of one context share, so that a shader is compiled once.
class Gpu {
 public:
  explicit Gpu(const gl::Driver& context) : driver(context) {}

  const gl::Driver& driver;
  gl::Painter painter{driver};
  gl::TextureReader reader{driver};
};

}  // namespace glproof::engine
