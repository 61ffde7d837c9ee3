#include "analysis/stats/levels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace glproof::stats {
namespace {

/// Runs that are further apart than this, about 10%, belong to two levels.
constexpr double gap = 0.1;

double mean_of(std::span<const double> values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double squares_of(std::span<const double> values) {
  const double mean = mean_of(values);
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return squares;
}

Estimate shift_between(std::span<const double> before, std::span<const double> after, double squares, double freedom) {
  const double share = 1.0 / static_cast<double>(before.size()) + 1.0 / static_cast<double>(after.size());
  return {mean_of(after) - mean_of(before), std::sqrt(squares / freedom * share), freedom};
}

std::vector<std::span<const double>> split_at_gaps(std::span<const double> sorted) {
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
    : base_(base), new_(candidate), base_levels_(split_at_gaps(base)), new_levels_(split_at_gaps(candidate)) {
  for (const auto* side : {&base_levels_, &new_levels_}) {
    for (const Level level : *side) {
      squares_ += squares_of(level);
      freedom_ += static_cast<double>(level.size() - 1);
    }
  }
}

bool Levels::are_distinct() const {
  constexpr double widest_scatter = 0.03;
  const bool both_gather = base_levels_.size() < base_.size() && new_levels_.size() < new_.size();
  return both_gather && 2 * freedom_ >= static_cast<double>(base_.size() + new_.size()) &&
         std::sqrt(squares_ / freedom_) <= widest_scatter;
}

Estimate Levels::shift_of_fastest() const {
  return shift_between(fastest_of_base(), fastest_of_new(), squares_, freedom_);
}

std::optional<Estimate> Levels::shift_of_tight_fastest() const {
  constexpr double widest_scatter = 0.025, least_freedom = 3;
  const Level before = fastest_of_base(), after = fastest_of_new();
  const double squares = squares_of(before) + squares_of(after),
               freedom = static_cast<double>(before.size() + after.size() - 2);
  if (std::min(before.size(), after.size()) < 2 || freedom < least_freedom ||
      std::sqrt(squares / freedom) > widest_scatter)
    return std::nullopt;
  return shift_between(before, after, squares, freedom);
}

double Levels::misfit(double shift) const {
  double sum = 0;
  for (const double run : base_) sum += std::min(gap, distance_to_nearest(new_, run + shift));
  for (const double run : new_) sum += std::min(gap, distance_to_nearest(base_, run - shift));
  return sum;
}

}  // namespace glproof::stats
