#pragma once

#include <glm/glm.hpp>
#include <string_view>

#include "bench/scenes/scene.hpp"
#include "engine/gl/program.hpp"

// A scene's formulas are written once, in the GLSL that is also C++: no swizzles or `out` parameters, and `real` for
// `float`. The driver compiles a file under shaders/common.glsl. The CPU gets it, in double precision, by including it
// in a struct derived from Inputs, where its functions become members.
namespace glproof::scenes::glsl {

using namespace glm;
using real = double;
using vec2 = dvec2;
using vec3 = dvec3;
using vec4 = dvec4;

/// The CPU's side of shaders/common.glsl.
struct Inputs {
  explicit Inputs(const Frame& frame, const reference::Bitmap* texture = nullptr, Wrap mode = Wrap::clamp);

  /// Uses the program, and sets its uniforms to these values.
  void send_to(const gl::Program& program) const;

  [[nodiscard]] vec2 centred(vec2 pixel) const { return (pixel - resolution / 2.0) / resolution.y; }
  [[nodiscard]] vec3 texel(vec2 uv) const { return reference::sample(*image, uv, Filter::linear, wrap); }

  const reference::Bitmap* image;
  Wrap wrap;
  vec2 resolution, pointer, image_size;
  real time, sine, cosine;
};

/// Both stages of a file.
gl::Program compile(const gl::Driver& driver, std::string_view source);

/// For a quad, from a file that defines `vec3 shade(vec2 place)`.
gl::Program compile_shade(const gl::Driver& driver, std::string_view source);

}  // namespace glproof::scenes::glsl
