#pragma once

#include <array>
#include <string_view>

#include "core/reference/precision.hpp"

// The texture of the `sample` workload, and what each filter makes of it. It is made of two blocks, so that a
// compressed format can hold it: upright stripes of the one and the other, as wide in every mipmap level.
namespace glproof::reference {

enum class StripeFilter { nearest, linear, trilinear, anisotropic };

constexpr std::array<std::string_view, 4> names_of(StripeFilter /*tag*/) {
  return {"nearest", "linear", "trilinear", "anisotropic"};
}

inline constexpr int blocks_per_stripe = 16;

/// Which of the two blocks fills this column of blocks.
constexpr int stripe_at(int block_column, int level) { return (block_column << level) / blocks_per_stripe % 2; }

/// A pixel samples at its centre times this, plus `sample_offset`, in texels of level 0.
struct Footprint {
  double across, down;
};

/// The trilinear one lies between levels 0 and 1.
constexpr Footprint footprint_of(StripeFilter filter) {
  return filter == StripeFilter::trilinear ? Footprint{1.5, 1.5}
                                           : Footprint{1, filter == StripeFilter::anisotropic ? 8.0 : 1.0};
}

inline constexpr double sample_offset = 0.25;

/// The pixels, which repeat beyond the grid that is returned. `blocks` holds the two side by side, as sampled.
/// `is_lod_clamped` says that the level of detail cannot exceed one half.
Grid<Range> sampled_stripes(const Grid<Range>& blocks, StripeFilter filter, bool is_lod_clamped);

}  // namespace glproof::reference
