#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

// Whether one benchmark changed. Each time given is that of one process run: the samples within a process share its
// memory layout, clock speed and neighbours, so they count as one piece of evidence.
namespace glproof::stats {

struct Criteria {
  double confidence = 0.95;    ///< That the intervals of all the benchmarks hold at once.
  double min_effect = 0.05;    ///< A smaller change in time is not called a change.
  std::size_t benchmarks = 1;  ///< How many are judged together.
};

enum class Trend { same, faster, slower, inconclusive };

constexpr std::array<std::string_view, 4> names_of(Trend /*tag*/) {
  return {"same", "faster", "slower", "inconclusive"};
}

/// The numbers are changes in time, as shares of the baseline's: 0.1 takes 10% longer.
struct Change {
  Trend trend = Trend::inconclusive;
  double estimate = 0;
  double low = 0, high = 0;  ///< The confidence interval.
  double detectable = 0;     ///< The smallest slowdown that data this noisy shows four times in five.
  bool is_suspect = false;   ///< Inconclusive, but the data points to a large slowdown.
};

/// A side with fewer runs cannot measure its own noise. All that is then assumed is that a busy machine makes no run
/// more than `worst_disturbance` times slower.
inline constexpr std::size_t min_runs = 3;
inline constexpr double worst_disturbance = 4;

/// A slowdown of this share is large, unless `min_effect` is larger still.
inline constexpr double large_slowdown = 0.1;

/// For a set of runs a side, in the order in which they were made if that is known. Each side needs one.
Change independent_change(std::span<const double> base_times, std::span<const double> new_times,
                          const Criteria& criteria);

/// For runs made in pairs, of which there must be one. The caller may ask after every pair and stop when it likes
/// without raising the risk of a false alarm.
Change paired_change(std::span<const double> base_times, std::span<const double> new_times, const Criteria& criteria);

/// The usual time of those runs that nothing disturbed.
double undisturbed_time(std::span<const double> times);

}  // namespace glproof::stats
