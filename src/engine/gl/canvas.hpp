#pragma once

#include <optional>

#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::gl {

/// An 8-bit RGBA target: a renderbuffer, so that it works whatever is wrong with textures, or else the context's own
/// surface, or else a texture.
class Canvas {
 public:
  /// Throws Unavailable if there is none of them.
  explicit Canvas(const Driver& driver, Size size = surface_size);

  void bind() const;

  /// Binds it, sets the viewport to all of it, and clears it to transparent black.
  void begin() const;

 private:
  Size size_;
  bool has_fbos_;
  std::optional<Renderbuffer> storage_;
  std::optional<Texture> texture_;
  std::optional<Framebuffer> framebuffer_;
};

/// The longest side of an FBO that can be drawn to.
double largest_target(const Driver& driver);

/// Sets the viewport to all of the bound target, and clears its colour to transparent black, its depth to 1 and its
/// stencil to 0.
void begin_pass(Size size);

}  // namespace glproof::gl
