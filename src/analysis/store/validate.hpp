#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/report/report.hpp"

// Stricter than reading: on its way into a store, a report must also make sense.
namespace glproof::report {

inline constexpr std::size_t max_benchmarks = 20'000, max_checks = 200'000;  // In one report.

/// Items a second, or nanoseconds, far outside anything that can be measured.
constexpr bool is_measurable(double figure) { return figure >= 1e-9 && figure <= 1e18; }

/// Whether it is a time such as 2027-01-02T10:00:00Z that exists, from 1970 to 2099.
bool is_utc_time(const std::string& text);

/// What makes no sense in a report, such as a speed for a run that was wrong. Each has its place and cause.
std::vector<std::string> find_nonsense(const Report& report);

/// What a text turned out to be.
struct Validation {
  std::vector<std::string> faults;   ///< Each with its place and cause. Empty for a valid report.
  std::vector<std::string> unknown;  ///< The APIs and statuses of a later release, which could not be looked at.
  Report report;
  std::string compact;  ///< A valid report as it is stored, with everything that this release does not know.
};

Validation validate_text(std::string_view text);
Validation validate(const nlohmann::json& document);

}  // namespace glproof::report
