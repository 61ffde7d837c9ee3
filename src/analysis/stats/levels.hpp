#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "analysis/stats/estimate.hpp"

namespace glproof::stats {

/// A machine has a fast state and slower ones, each lasting for seconds, so the times of runs gather at a few levels.
/// Disturbance only ever adds time, which makes the fastest level the driver's own.
class Levels {
 public:
  /// Takes the sorted logarithms of the two sides' times, which must outlive this.
  Levels(std::span<const double> base, std::span<const double> candidate);

  /// Whether the runs do lie close together at each level. If they scatter widely, the levels are only chance.
  [[nodiscard]] bool are_distinct() const;

  /// From the baseline's fastest level to the new side's. The levels must be distinct.
  [[nodiscard]] Estimate shift_of_fastest() const;

  /// The same from the fastest levels alone, for when only the disturbed runs scatter. Nothing unless both sides have
  /// several runs there, very close together.
  [[nodiscard]] std::optional<Estimate> shift_of_tight_fastest() const;

  [[nodiscard]] std::span<const double> fastest_of_base() const { return base_levels_.front(); }
  [[nodiscard]] std::span<const double> fastest_of_new() const { return new_levels_.front(); }

  /// How badly the sides line up, at all their levels, if the new one is `shift` slower: the sum of each run's
  /// distance to the nearest run of the other side. A run at a level that the other side lacks adds a fixed amount.
  [[nodiscard]] double misfit(double shift) const;

 private:
  using Level = std::span<const double>;

  std::span<const double> base_, new_;
  std::vector<Level> base_levels_, new_levels_;
  double squares_ = 0, freedom_ = 0;  ///< The scatter within the levels, pooled.
};

}  // namespace glproof::stats
