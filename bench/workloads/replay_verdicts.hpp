#pragma once

#include <fmt/format.h>

#include "core/report/early_verdict.hpp"

// What a comparison on the GPU can find, in the same words for textures and buffers.
namespace glproof::workloads {

/// Throws EarlyVerdict unless the GPU made each of `submitted` comparisons, and none found a difference.
inline void expect_same_legs(std::int64_t submitted, std::int64_t made, bool differs) {
  if (made != submitted) {
    throw report::EarlyVerdict::wrong("the count of comparisons on the GPU", fmt::to_string(submitted),
                                      fmt::to_string(made));
  }
  if (differs) throw report::EarlyVerdict::wrong("the end of a later leg", "that of the first", "different");
}

/// For a comparison of zeros with ones, which proves that the later ones can fail.
inline void expect_difference_seen(bool differs) {
  if (!differs) throw report::EarlyVerdict::wrong("the GPU's comparison of 0 with 1", "different", "the same");
}

}  // namespace glproof::workloads
