#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "shader/model/pipeline.hpp"

namespace glproof::shader {

/// Frames a second, by the shader's clock.
inline constexpr int frame_rate = 60;

/// All that a frame's uniforms depend on, apart from the size.
struct Moment {
  int frame = 0;
  double time = 0;           ///< In seconds.
  glm::dvec2 pointer{0, 0};  ///< From 0 to 1 across the picture.
  bool is_pressed = false;
};

/// The frames of a run that nobody watches.
struct Clock {
  int frames = 1;
  std::optional<double> last_time;
  std::optional<std::array<double, 2>> pointer;  ///< Where it is held down.

  [[nodiscard]] Moment at(int frame) const;
};

struct UniformValue {
  std::vector<double> numbers;  ///< Empty if the declaration gives them.
  bool varies = false;          ///< From one moment to another.
};

/// The value of one scalar, vector or matrix of `count` numbers, named as GL names it: `gain`, `weights[2]` or
/// `lights[1].color`. Absent if nothing sets it, which leaves it zero. `whole` is the pipeline's size.
std::optional<UniformValue> uniform_value(const Pipeline& pipeline, const Pass& pass, std::string_view name, int count,
                                          Size whole, const Moment& moment);

}  // namespace glproof::shader
