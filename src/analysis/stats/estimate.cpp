#include "analysis/stats/estimate.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace glproof::stats {
namespace {

// By default Boost computes in long double, which is several times slower.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Student = boost::math::students_t_distribution<double, InDouble>;

constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace

Estimate trimmed_mean(std::vector<double> values) {
  std::ranges::sort(values);
  const auto cut = std::ssize(values) / 5;
  const auto first = values.begin() + cut, last = values.end() - cut;
  const auto kept = static_cast<double>(last - first);

  // The error comes from the winsorised values, in which each one cut is replaced by the nearest one kept.
  std::fill(values.begin(), first, *first);
  std::fill(last, values.end(), *(last - 1));
  const double centre = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  return {std::reduce(first, last) / kept, std::sqrt(squares / (kept * (kept - 1))), kept - 1};
}

Estimate difference(const Estimate& before, const Estimate& after) {
  const double error = std::hypot(before.error, after.error);
  const double doubt = std::pow(before.error, 4) / before.freedom + std::pow(after.error, 4) / after.freedom;
  return {after.value - before.value, error, doubt > 0 ? std::pow(error, 4) / doubt : infinity};
}

double p_value(const Estimate& estimate) {
  if (estimate.error == 0) return estimate.value == 0 ? 1 : 0;
  return 2 * cdf(Student(estimate.freedom), -std::abs(estimate.value) / estimate.error);
}

double chance_of_at_least(std::size_t times, std::size_t tries, double rate) {
  if (times == 0) return 1;
  return boost::math::ibeta(static_cast<double>(times), static_cast<double>(tries - times + 1), rate, InDouble());
}

double margin(const Estimate& estimate, double risk) {
  return estimate.error * quantile(complement(Student(estimate.freedom), risk / 2));
}

// Each value falls below the true median as a coin does. The likelihood ratio against a fair coin, averaged over
// Jeffreys's prior, is a martingale, so by Ville's inequality it ever reaches 1/risk with a chance of at most `risk`.
std::optional<Interval> median_at_any_time(std::vector<double> values, double risk) {
  const auto count = static_cast<double>(values.size());
  const auto is_ruled_out = [&](double below) {
    const double log_beta = std::lgamma(below + 0.5) + std::lgamma(count - below + 0.5) - std::lgamma(count + 1);
    return count * std::numbers::ln2 + log_beta - std::log(std::numbers::pi) >= -std::log(risk);
  };
  if (!is_ruled_out(0)) return std::nullopt;
  std::size_t outside = 0;
  while (2 * (outside + 1) < values.size() && is_ruled_out(static_cast<double>(outside + 1))) ++outside;
  std::ranges::sort(values);
  return Interval{values[outside], values[values.size() - 1 - outside]};
}

}  // namespace glproof::stats
