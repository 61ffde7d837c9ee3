#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/base/median.hpp"

namespace glproof::stats {

/// A measured number whose error follows Student's t distribution.
struct Estimate {
  double value = 0;
  double error = 0;    ///< The standard error.
  double freedom = 0;  ///< Degrees of freedom; infinite if `error` is assumed, not measured.
};

/// The mean without the lowest and the highest fifth, so that a disturbed run neither moves it nor widens its error
/// (Tukey and McLaughlin, 1963). Needs two values.
Estimate trimmed_mean(std::vector<double> values);

/// `after - before` for independent estimates, with Welch's degrees of freedom.
Estimate difference(const Estimate& before, const Estimate& after);

/// The chance of an estimate at least this far from zero, on either side, if the truth is zero.
double p_value(const Estimate& estimate);

/// The chance that an event with probability `rate` happens at least `times` times in `tries`.
double chance_of_at_least(std::size_t times, std::size_t tries, double rate);

/// The distance from the estimate that the truth exceeds with probability `risk`, if it is looked at once.
double margin(const Estimate& estimate, double risk);

struct Interval {
  double low, high;
};

/// Where the median of the values' distribution lies, whatever its shape. One may look after each new value, for as
/// long as one likes: `risk` bounds the chance that any of the intervals misses. Nothing while there are too few
/// values.
std::optional<Interval> median_at_any_time(std::vector<double> values, double risk);

}  // namespace glproof::stats
