#pragma once

#include "bench/workloads/resources.hpp"
#include "core/reference/precision.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::workloads {

/// A texture, and the FBO that draws to it.
struct RenderTexture {
  /// Leaves both bound. Throws gl::Unsupported where the driver need not draw to the format and does not.
  RenderTexture(const Resources& resources, const spec::Format& format, Size size);

  gl::Texture texture;
  gl::Framebuffer framebuffer;
};

/// How far a pass that draws to the texture may be from the exact result, for values up to 1. Binds it.
reference::Color rounding_of(const gl::Driver& driver, const gl::Texture& texture, const spec::Format& format);

/// What starts the names of the GLSL types that sample the format and draw to it: "", "i" or "u".
std::string type_prefix(const spec::Format& format);

}  // namespace glproof::workloads
