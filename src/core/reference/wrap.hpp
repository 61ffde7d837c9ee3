#pragma once

#include <algorithm>
#include <cstdint>

#include "core/base/sampling.hpp"
#include "core/reference/torus.hpp"

namespace glproof::reference {

/// The texel that a sampler reads for a whole number, on an axis of that length (OpenGL 4.6 table 8.20).
inline int texel_index(double place, int length, Wrap wrap) {
  const auto index = static_cast<std::int64_t>(place);
  if (index >= 0 && index < length) return static_cast<int>(index);
  if (wrap == Wrap::clamp) return index < 0 ? 0 : length - 1;
  if (wrap == Wrap::repeat) return wrapped(index, length);
  const int there_and_back = wrapped(index, 2 * length);
  return std::min(there_and_back, 2 * length - 1 - there_and_back);
}

}  // namespace glproof::reference
