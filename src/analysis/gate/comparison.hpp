#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/gate/known_failures.hpp"
#include "analysis/stats/change.hpp"
#include "core/report/report.hpp"

namespace glproof::gate {

/// What fails the gate.
struct Policy {
  stats::Criteria criteria;
  std::vector<KnownFailure> known_failures;
  bool all_faults = false;     ///< Also faults that are not regressions.
  bool verdicts_only = false;  ///< Leave speeds out.
  bool fail_inconclusive = false;
  bool allow_device_change = false, allow_software = false;
};

/// How the runs were made. Interleaved runs come in pairs, in the same order on both sides.
enum class Design { separate, interleaved };

enum class Kind {
  device_changed,
  software_fallback,
  regressed,
  fault,            ///< One that the baseline had too, or never tried.
  known,            ///< Listed in the known-failures file.
  clock_dependent,  ///< A timer check, which a busy machine can fail.
  fixed
};

constexpr std::array<std::string_view, 7> names_of(Kind /*tag*/) {
  return {"device-changed", "software-fallback", "regressed", "fault", "known", "clock-dependent", "fixed"};
}

/// Anything worth telling that is not a speed.
struct Finding {
  Kind kind;
  bool fails = false;
  std::string name;           ///< A result's name, or "device" or "context".
  std::string before, after;  ///< Outcomes, or the names of devices.
  std::string detail;
};

struct Timing {
  std::string name;
  bool fails = false;
  std::size_t base_runs = 0, new_runs = 0;
  double base_speed = 0, new_speed = 0;  ///< Items a second in the median run.
  std::optional<stats::Change> change;   ///< Absent if the sides cannot be compared; `note` says why.
  std::string note;

  [[nodiscard]] stats::Trend trend() const { return change ? change->trend : stats::Trend::inconclusive; }
};

/// One API on one device.
struct Section {
  Api api;
  std::string device;
  std::string base_driver, new_driver;  ///< GL_VERSION; empty for a side without this context.
  std::size_t verdicts = 0;             ///< How many results had a verdict on both sides.
  std::vector<Finding> findings;        ///< Failures first, here and in `timings`.
  std::vector<Timing> timings;
};

struct Comparison {
  Design design;
  stats::Criteria criteria;
  std::vector<Section> sections;
  std::vector<std::string> notes;

  [[nodiscard]] std::size_t failures() const;
};

/// Throws InputError if the sides have nothing in common, since a gate that compared nothing has not passed.
Comparison compare(std::span<const report::Report> base, std::span<const report::Report> candidate,
                   const Policy& policy, Design design = Design::separate);

}  // namespace glproof::gate
