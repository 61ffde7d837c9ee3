#include "analysis/stats/change.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "analysis/stats/estimate.hpp"

// Noise and slowdowns both multiply a time, so everything here works on logarithms.
namespace glproof::stats {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

Estimate typical_log_time(std::span<const double> times) {
  std::vector<double> logs;
  for (const double time : times) logs.push_back(std::log(time));
  if (logs.size() >= min_runs) return trimmed_mean(logs);
  const double noise = std::max(assumed_noise, std::abs(logs.front() - logs.back()));
  return {median(logs), noise / std::sqrt(logs.size()), unbounded};
}

/// Bonferroni's correction, which unlike Holm's gives intervals that agree with the verdicts.
double risk_of_each(const Criteria& criteria) {
  return (1 - criteria.confidence) / static_cast<double>(criteria.benchmarks);
}

Trend trend_of(double change, double margin, double min_change) {
  if (std::abs(change) > margin && std::abs(change) >= min_change) return change > 0 ? Trend::slower : Trend::faster;
  return std::abs(change) + margin < min_change ? Trend::same : Trend::inconclusive;
}

Change judge(const Estimate& change, double margin, const Criteria& criteria) {
  constexpr double four_in_five = 0.8416;  // The normal distribution's 80th percentile.
  const double min_change = std::log1p(criteria.min_effect);
  return {.trend = trend_of(change.value, margin, min_change),
          .estimate = std::expm1(change.value),
          .low = std::expm1(change.value - margin),
          .high = std::expm1(change.value + margin),
          .detectable = std::expm1(std::max(margin, min_change) + four_in_five * change.error)};
}

}  // namespace

Change independent_change(std::span<const double> base_times, std::span<const double> new_times,
                          const Criteria& criteria) {
  const Estimate change = difference(typical_log_time(base_times), typical_log_time(new_times));
  return judge(change, margin(change, risk_of_each(criteria)), criteria);
}

Change paired_change(std::span<const double> base_times, std::span<const double> new_times, const Criteria& criteria) {
  std::vector<double> ratios;
  for (std::size_t i = 0; i < std::min(base_times.size(), new_times.size()); ++i) {
    ratios.push_back(new_times[i] / base_times[i]);
  }
  const Estimate change = typical_log_time(ratios);
  return judge(change, ratios.size() < min_runs ? unbounded : margin_at_any_time(change, risk_of_each(criteria)),
               criteria);
}

}  // namespace glproof::stats
