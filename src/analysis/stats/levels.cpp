#include "analysis/stats/levels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace glproof::stats {
namespace {

/// A level of this many runs measures its own scatter, and may have gathered a tail of slightly disturbed ones.
constexpr std::size_t large_level = 10;

double mean_of(std::span<const double> values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// It grows with the usual distance between runs, so that plain wide scatter is not cut into levels.
double gap_between_levels(std::span<const double> base, std::span<const double> candidate) {
  constexpr double least = 0.1, times_usual = 4;
  std::vector<double> distances;
  for (const auto side : {base, candidate}) {
    for (std::size_t i = 1; i < side.size(); ++i) distances.push_back(side[i] - side[i - 1]);
  }
  constexpr std::size_t enough_to_tell = 4;
  return distances.size() < enough_to_tell ? least : std::max(least, times_usual * median(distances));
}

std::vector<std::span<const double>> split_at_gaps(std::span<const double> sorted, double gap) {
  std::vector<std::span<const double>> levels;
  std::size_t first = 0;
  for (std::size_t i = 1; i <= sorted.size(); ++i) {
    if (i < sorted.size() && sorted[i] - sorted[i - 1] <= gap) continue;
    levels.push_back(sorted.subspan(first, i - first));
    first = i;
  }
  return levels;
}

double distance_to_nearest(std::span<const double> sorted, double value) {
  const auto above = std::ranges::lower_bound(sorted, value);
  if (above == sorted.begin()) return *above - value;
  return above == sorted.end() ? value - sorted.back() : std::min(*above - value, value - *(above - 1));
}

}  // namespace

Levels::Levels(std::span<const double> base, std::span<const double> candidate)
    : base_(base),
      new_(candidate),
      gap_(gap_between_levels(base, candidate)),
      base_levels_(split_at_gaps(base, gap_)),
      new_levels_(split_at_gaps(candidate, gap_)) {
  for (const auto* side : {&base_levels_, &new_levels_}) {
    for (const Level level : *side) {
      if (level.size() >= large_level) continue;
      const double mean = mean_of(level);
      for (const double value : level) squares_ += (value - mean) * (value - mean);
      freedom_ += static_cast<double>(level.size() - 1);
    }
  }
}

Estimate Levels::estimate_of(Level level) const {
  if (level.size() >= large_level) return trimmed_mean({level.begin(), level.end()});
  if (freedom_ == 0) return {mean_of(level)};
  return {mean_of(level), std::sqrt(squares_ / freedom_ / static_cast<double>(level.size())), freedom_};
}

Estimate Levels::shift_of_fastest() const {
  const Estimate before = estimate_of(base_levels_.front()), after = estimate_of(new_levels_.front());
  if (before.freedom == 0 || after.freedom == 0) return {after.value - before.value};
  Estimate shift = difference(before, after);
  // Welch's rule would count a pooled scatter twice.
  if (std::max(undisturbed_in_base(), undisturbed_in_new()) < large_level) shift.freedom = freedom_;
  return shift;
}

double Levels::misfit(double shift) const {
  double sum = 0;
  for (const double run : base_) sum += std::min(gap_, distance_to_nearest(new_, run + shift));
  for (const double run : new_) sum += std::min(gap_, distance_to_nearest(base_, run - shift));
  return sum;
}

}  // namespace glproof::stats
