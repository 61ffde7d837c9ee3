#include "analysis/stats/steps.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "analysis/stats/estimate.hpp"

// Seeded binary segmentation: try the best cut of windows of every scale, take the most significant, and go on in both
// halves. Windows find a regression that was soon reverted, which hardly moves the mean of either half of the whole.
namespace glproof::stats {
namespace {

/// The values from `first` up to, but not including, `last`.
struct Window {
  std::size_t first, last;
  [[nodiscard]] std::size_t size() const { return last - first; }
};

double median_in(std::span<const double> values, Window window) {
  const auto part = values.subspan(window.first, window.size());
  return median({part.begin(), part.end()});
}

/// The standard deviation of the noise. Differences between neighbours leave out all but a few of the steps.
double noise_of(const std::vector<double>& values) {
  constexpr double median_to_deviation = 1.4826;
  std::vector<double> jumps;
  for (std::size_t i = 1; i < values.size(); ++i) jumps.push_back(std::abs(values[i] - values[i - 1]));
  return median(jumps) * median_to_deviation / std::numbers::sqrt2;
}

/// The median of the runs around one, which ignores a disturbance but keeps the edge of a step where it is.
double running_median(const std::vector<double>& values, std::size_t index) {
  constexpr std::size_t reach = min_level_runs - 1;
  const std::size_t middle = std::clamp(index, reach, values.size() - reach - 1);
  return median_in(values, {middle - reach, middle + reach + 1});
}

class Segmenter {
 public:
  Segmenter(const std::vector<double>& logs, const Criteria& criteria)
      : logs_(logs),
        noise_(noise_of(logs)),
        // Each run is a place to cut, and windows of several scales try it.
        risk_((1 - criteria.confidence) / static_cast<double>(4 * logs.size() * criteria.benchmarks)),
        min_change_(std::log1p(criteria.min_effect)) {
    for (std::size_t i = 0; i < logs.size(); ++i) {
      const double centre = running_median(logs, i);
      const double calmed = std::clamp(logs[i], centre - 2 * noise_, centre + 2 * noise_);
      sums_.push_back(sums_.back() + calmed);
      squares_.push_back(squares_.back() + calmed * calmed);
      strays_.push_back(std::abs(logs[i] - centre));
    }
    std::ranges::sort(strays_);
  }

  /// The edges of the levels, from 0 to the length of the series.
  [[nodiscard]] std::vector<std::size_t> edges() const {
    std::vector<std::size_t> edges{0, sums_.size() - 1};
    for (std::size_t i = 1; i < edges.size();) {
      if (const auto cut = clearest_cut({edges[i - 1], edges[i]})) {
        edges.insert(edges.begin() + i, *cut);
      } else {
        ++i;
      }
    }
    // A window may have seen too little to place its cut well, or have cut at a wobble within a level.
    for (std::size_t i = 1; i + 1 < edges.size();) {
      const Window both{edges[i - 1], edges[i + 1]};
      edges[i] = best_cut(both);
      if (doubt(both, edges[i]) < risk_) {
        ++i;
      } else {
        edges.erase(edges.begin() + i);
        i = std::max<std::size_t>(i - 1, 1);
      }
    }
    return edges;
  }

 private:
  [[nodiscard]] double mean(Window window) const {
    return (sums_[window.last] - sums_[window.first]) / static_cast<double>(window.size());
  }

  /// The sum of squared distances from the mean.
  [[nodiscard]] double scatter(Window window) const {
    return squares_[window.last] - squares_[window.first] - mean(window) * (sums_[window.last] - sums_[window.first]);
  }

  [[nodiscard]] double scatter(Window window, std::size_t cut) const {
    return scatter({window.first, cut}) + scatter({cut, window.last});
  }

  [[nodiscard]] std::size_t best_cut(Window window) const {
    std::size_t best = window.first + min_level_runs;
    for (std::size_t cut = best + 1; cut + min_level_runs <= window.last; ++cut) {
      if (scatter(window, cut) < scatter(window, best)) best = cut;
    }
    return best;
  }

  /// The chance that as many runs of `level` lie away from `other` through disturbances alone, which are far more
  /// common on a shared machine than a normal distribution allows.
  [[nodiscard]] double chance_of_disturbances(Window level, Window other) const {
    const double half_way = (mean(level) - mean(other)) / 2;
    const double rate = static_cast<double>(strays_.end() - std::ranges::upper_bound(strays_, std::abs(half_way))) /
                        static_cast<double>(strays_.size());
    const auto away = std::count_if(logs_.begin() + level.first, logs_.begin() + level.last,
                                    [&](double value) { return (value - mean(other)) / half_way > 1; });
    return chance_of_at_least(away, level.size(), rate);
  }

  /// The p-value of a step at `cut`, or 1 if it is too small to matter.
  [[nodiscard]] double doubt(Window window, std::size_t cut) const {
    const Window before{window.first, cut}, after{cut, window.last};
    const double change = mean(after) - mean(before);
    if (std::abs(change) < min_change_) return 1;
    const auto freedom = static_cast<double>(window.size() - 2);
    const double variance = std::max(scatter(window, cut) / freedom, noise_ * noise_);
    return std::max(
        p_value({change, std::sqrt(variance / before.size() + variance / after.size()), freedom}),
        before.size() < after.size() ? chance_of_disturbances(before, after) : chance_of_disturbances(after, before));
  }

  [[nodiscard]] std::optional<std::size_t> clearest_cut(Window level) const {
    std::optional<std::size_t> clearest;
    double least_doubt = risk_;
    for (std::size_t size = level.size(); size >= 2 * min_level_runs; size = size * 3 / 4) {
      for (std::size_t first = level.first; first + size / 2 < level.last; first += size / 4) {
        const std::size_t last = std::min(first + size, level.last);
        const Window window{last - size, last};
        const std::size_t cut = best_cut(window);
        if (const double p = doubt(window, cut); p < least_doubt) {
          least_doubt = p;
          clearest = cut;
        }
      }
    }
    return clearest;
  }

  std::span<const double> logs_;
  double noise_, risk_, min_change_;
  std::vector<double> sums_{0}, squares_{0};  ///< Of the values before each index, with disturbances clipped.
  std::vector<double> strays_;                ///< Each run's distance from the running median, sorted.
};

}  // namespace

std::vector<Step> find_steps(std::span<const double> values, const Criteria& criteria) {
  if (values.size() < 2 * min_level_runs) return {};
  std::vector<double> logs;
  for (const double value : values) logs.push_back(std::log(value));
  const std::vector<std::size_t> edges = Segmenter(logs, criteria).edges();
  std::vector<Step> steps;
  for (std::size_t i = 1; i + 1 < edges.size(); ++i) {
    steps.push_back(
        {edges[i], median_in(values, {edges[i - 1], edges[i]}), median_in(values, {edges[i], edges[i + 1]})});
  }
  return steps;
}

}  // namespace glproof::stats
