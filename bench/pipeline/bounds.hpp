#pragma once

#include <cstddef>
#include <string_view>

#include "engine/gl/errors.hpp"
#include "shader/model/answer.hpp"

// A driver's buffer, held to the CPU's answer.
namespace glproof::pipeline {

struct Misses {
  std::size_t count = 0;  ///< Of the judged pixels.
  std::size_t worst = 0;  ///< In Bounds::places.
  double largest = 0;     ///< How far that is from the CPU's value.
};

Misses misses_of(const shader::Pixels& seen, const shader::Bounds& bounds);

/// With the count, the worst pixel, and pictures around it. `what` names the buffer and the frame.
gl::Wrong evidence_of(const shader::Pixels& seen, const shader::Bounds& bounds, std::string_view what);

}  // namespace glproof::pipeline
