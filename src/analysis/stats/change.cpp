#include "analysis/stats/change.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "analysis/stats/estimate.hpp"
#include "analysis/stats/levels.hpp"

// Noise and slowdowns both multiply a time, so everything here works on logarithms.
namespace glproof::stats {
namespace {

/// A machine's states lie further apart than this, which is about 20%.
constexpr double other_state = 0.2;

std::vector<double> sorted_logs(std::span<const double> times) {
  std::vector<double> logs;
  for (const double time : times) logs.push_back(std::log(time));
  std::ranges::sort(logs);
  return logs;
}

/// Bonferroni's correction, which unlike Holm's gives intervals that agree with the verdicts.
double risk_of_each(const Criteria& criteria) {
  return (1 - criteria.confidence) / static_cast<double>(criteria.benchmarks);
}

bool is_large(double change, const Criteria& criteria) {
  return change >= std::log1p(std::max(large_slowdown, criteria.min_effect));
}

Change change_within(double change, Interval interval, double error, const Criteria& criteria) {
  constexpr double four_in_five = 0.8416;  // The normal distribution's 80th percentile.
  const double min_change = std::log1p(criteria.min_effect);
  Trend trend = Trend::inconclusive;
  if (interval.low > -min_change && interval.high < min_change) trend = Trend::same;
  if (interval.low > 0 && change >= min_change) trend = Trend::slower;
  if (interval.high < 0 && change <= -min_change) trend = Trend::faster;
  return {.trend = trend,
          .estimate = std::expm1(change),
          .low = std::expm1(interval.low),
          .high = std::expm1(interval.high),
          .detectable = std::expm1(std::max(change - interval.low, min_change) + four_in_five * error)};
}

Change change_of_few_runs(double change, const Criteria& criteria) {
  const double reach = std::log(worst_disturbance);
  Change result = change_within(change, {change - reach, change + reach}, 0, criteria);
  result.is_suspect = result.trend == Trend::inconclusive && is_large(change, criteria);
  return result;
}

Change change_by(const Estimate& shift, double risk, const Criteria& criteria) {
  const double reach = margin(shift, risk);
  return change_within(shift.value, {shift.value - reach, shift.value + reach}, shift.error, criteria);
}

Change change_of_fastest_levels(const Levels& levels, const Estimate& shift, const Criteria& criteria) {
  // Wide scatter now and then looks like distinct levels. Simulation shows that a fifth of the risk makes up for it.
  constexpr double for_chance_levels = 5;
  Change change = change_by(shift, risk_of_each(criteria) / for_chance_levels, criteria);
  if (change.trend != Trend::slower && change.trend != Trend::faster) return change;

  // The machine may have been slow for all the runs of one side. Among runs taken in turns, that side has no fast run
  // and the other six less than once in 900 times. With fewer, the slower levels must bear the change out.
  constexpr std::size_t enough_alone = 6;
  const double clearly_better = std::abs(shift.value) > other_state ? 0.6 : 1;
  const std::size_t fast_runs = (shift.value > 0 ? levels.fastest_of_base() : levels.fastest_of_new()).size();
  if (fast_runs < enough_alone && levels.misfit(shift.value) >= clearly_better * levels.misfit(0))
    change.trend = Trend::inconclusive;
  return change;
}

std::vector<double> log_ratios(std::span<const double> base_times, std::span<const double> new_times) {
  std::vector<double> ratios;
  for (std::size_t i = 0; i < std::min(base_times.size(), new_times.size()); ++i) {
    ratios.push_back(std::log(new_times[i] / base_times[i]));
  }
  return ratios;
}

/// If the sides ran in turns on a machine whose speed wandered, each run is best held against its neighbour.
Change change_between_neighbours(std::span<const double> base_times, std::span<const double> new_times,
                                 const Criteria& criteria) {
  constexpr double for_a_second_look = 5;
  return change_by(trimmed_mean(log_ratios(base_times, new_times)), risk_of_each(criteria) / for_a_second_look,
                   criteria);
}

/// A pair in which the machine changed its state says nothing about the sides, and only delays the answer.
std::vector<double> ratios_within_one_state(std::span<const double> base_times, std::span<const double> new_times) {
  std::vector<double> ratios = log_ratios(base_times, new_times);
  const std::vector<double> base = sorted_logs(base_times), candidate = sorted_logs(new_times);
  const Levels levels(base, candidate);
  if (!levels.are_distinct()) return ratios;
  const double shift = levels.shift_of_fastest().value;
  std::erase_if(ratios, [&](double ratio) { return std::abs(ratio - shift) > other_state; });
  return ratios;
}

}  // namespace

Change independent_change(std::span<const double> base_times, std::span<const double> new_times,
                          const Criteria& criteria) {
  const std::vector<double> base = sorted_logs(base_times), candidate = sorted_logs(new_times);
  if (std::min(base.size(), candidate.size()) < min_runs) {
    return change_of_few_runs(std::log(undisturbed_time(new_times) / undisturbed_time(base_times)), criteria);
  }
  const Levels levels(base, candidate);
  const std::optional<Estimate> shift =
      levels.are_distinct() ? levels.shift_of_fastest() : levels.shift_of_tight_fastest();
  Change change =
      shift ? change_of_fastest_levels(levels, *shift, criteria)
            : change_by(difference(trimmed_mean(base), trimmed_mean(candidate)), risk_of_each(criteria), criteria);
  if (change.trend == Trend::inconclusive && base.size() == candidate.size()) {
    const Change second_look = change_between_neighbours(base_times, new_times, criteria);
    if (second_look.trend == Trend::slower) change = second_look;
  }
  if (change.trend == Trend::slower) return change;

  // If all the baseline's runs were disturbed, the fastest ones hide a slowdown that the middle ones show.
  const std::array signs{std::log1p(change.estimate), candidate.front() - base.front(),
                         median(candidate) - median(base)};
  for (const double slowdown : signs) {
    if (is_large(slowdown, criteria) && levels.misfit(slowdown) < levels.misfit(0)) change.is_suspect = true;
  }
  // Runs that only scatter have no levels to line up, so there it is enough that every sign agrees.
  const double least = std::ranges::min(signs);
  if (!shift && least > other_state && is_large(least, criteria)) change.is_suspect = true;
  if (change.is_suspect) change.trend = Trend::inconclusive;
  return change;
}

// A disturbance that strikes one run of a pair is as likely to favour either side, so it leaves the median alone.
Change paired_change(std::span<const double> base_times, std::span<const double> new_times, const Criteria& criteria) {
  std::vector<double> ratios = ratios_within_one_state(base_times, new_times);
  std::optional<Interval> interval = median_at_any_time(ratios, risk_of_each(criteria));
  if (!interval) {
    ratios = log_ratios(base_times, new_times);
    interval = median_at_any_time(ratios, risk_of_each(criteria));
  }
  const double middle = median(ratios);
  if (!interval) return change_of_few_runs(middle, criteria);
  constexpr double errors_across = 6;  // Such an interval reaches about three standard errors each way.
  Change change = change_within(middle, *interval, (interval->high - interval->low) / errors_across, criteria);
  change.is_suspect = change.trend == Trend::inconclusive && is_large(middle, criteria);
  return change;
}

double undisturbed_time(std::span<const double> times) {
  const std::vector<double> logs = sorted_logs(times);
  const Levels levels(logs, logs);
  const std::span<const double> fastest =
      levels.are_distinct() || levels.shift_of_tight_fastest() ? levels.fastest_of_base() : logs;
  return std::exp(median({fastest.begin(), fastest.end()}));
}

}  // namespace glproof::stats
