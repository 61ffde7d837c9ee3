#pragma once

#include "engine/gl/painter.hpp"
#include "engine/gl/texture_reader.hpp"
#include "engine/host.hpp"

namespace glproof::engine {

/// What the checks of one context share, so that a shader is compiled once.
class Gpu {
 public:
  Gpu(gl::Driver& context, Host& place) : driver(context), host(place) {}

  gl::Driver& driver;
  Host& host;
  gl::Painter painter{driver};
  gl::TextureReader reader{driver};
};

}  // namespace glproof::engine
