#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/median.hpp"

// When a benchmark has enough samples.
namespace glproof::timing {

enum class StopReason { low_noise, noise_settled, time_limit };

constexpr std::array<std::string_view, 3> names_of(StopReason /*tag*/) {
  return {"low-noise", "noise-settled", "time-limit"};
}

/// The scatter of samples as a share of their median. It is the standard deviation if they are normal, but comes from
/// the median deviation, so that one sample interrupted by another process does not move it.
inline double spread_of(std::vector<double> samples) {
  const double middle = stats::median(samples);
  for (double& sample : samples) sample = std::abs(sample - middle);
  return 1.4826 * stats::median(samples) / middle;
}

/// Nothing while sampling should go on. `seconds` have been spent on it so far.
inline std::optional<StopReason> reason_to_stop(const std::vector<double>& samples, double seconds) {
  constexpr std::size_t fewest = 5, enough_for_a_spread = 10;
  constexpr double low_spread = 0.01, still_falling = 0.9, time_limit = 0.5;
  const std::size_t count = samples.size();
  if (count >= enough_for_a_spread) {
    const double spread = spread_of(samples);
    if (spread <= low_spread) return StopReason::low_noise;
    if (count >= 2 * enough_for_a_spread &&
        spread >= still_falling * spread_of({samples.begin(), samples.begin() + std::ssize(samples) / 2})) {
      return StopReason::noise_settled;
    }
  }
  if (count >= fewest && seconds >= time_limit) return StopReason::time_limit;
  return std::nullopt;
}

}  // namespace glproof::timing
