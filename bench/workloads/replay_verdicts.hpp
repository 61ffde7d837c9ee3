#pragma once

#include <fmt/format.h>

#include "engine/gl/errors.hpp"

// What a comparison on the GPU can find, in the same words for textures and buffers.
namespace glproof::workloads {

/// Throws gl::Wrong unless the GPU made each of `submitted` comparisons, and none found a difference.
inline void expect_same_legs(std::int64_t submitted, std::int64_t made, bool differs) {
  if (made != submitted) {
    throw gl::Wrong("the count of comparisons on the GPU", fmt::to_string(submitted), fmt::to_string(made));
  }
  if (differs) throw gl::Wrong("the end of a later leg", "that of the first", "different");
}

/// For a comparison of zeros with ones, which proves that the later ones can fail.
inline void expect_difference_seen(bool differs) {
  if (!differs) throw gl::Wrong("the GPU's comparison of 0 with 1", "different", "the same");
}

}  // namespace glproof::workloads
