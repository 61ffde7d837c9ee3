#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/stats/change.hpp"

namespace glproof::stats {

/// A level must last this many runs to count; a shorter one is taken for a disturbance.
inline constexpr std::size_t min_level_runs = 3;

/// A point at which a series moved from one level to another.
struct Step {
  std::size_t index;     ///< The first value at the new level.
  double before, after;  ///< The medians of the two levels.
};

/// The steps in a series of positive values, in order.
std::vector<Step> find_steps(std::span<const double> values, const Criteria& criteria = {});

}  // namespace glproof::stats
