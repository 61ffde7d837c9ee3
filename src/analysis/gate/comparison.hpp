#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/gate/known_failures.hpp"
#include "analysis/gate/runs.hpp"
#include "analysis/stats/change.hpp"
#include "core/report/report.hpp"

namespace glproof::gate {

/// What fails the gate.
struct Policy {
  stats::Criteria criteria;
  std::vector<KnownFailure> known_failures;
  bool all_faults = false;     ///< Also faults that are not regressions.
  bool verdicts_only = false;  ///< Leave speeds out.
  bool fail_inconclusive = false, allow_undecided = false;
  bool allow_device_change = false, allow_software = false;
};

/// How the runs were made. Interleaved runs come in pairs, in the same order on both sides.
enum class Design { separate, interleaved };

enum class Kind {
  device_changed,
  software_fallback,
  regressed,
  fault,            ///< One that the baseline had too.
  known,            ///< Listed in the known-failures file.
  glproof_changed,  ///< glproof added, removed or corrected the check between the sides' releases.
  clock_dependent,  ///< A wrong time, which a busy machine can cause.
  fixed
};

constexpr std::array<std::string_view, 8> names_of(Kind /*tag*/) {
  return {"device-changed", "software-fallback", "regressed",       "fault",
          "known",          "glproof-changed",   "clock-dependent", "fixed"};
}

/// Anything worth telling that is not a speed.
struct Finding {
  Kind kind;
  bool fails = false;
  std::string name;           ///< That of a result, an extension or a limit; or "device" or "context".
  std::string before, after;  ///< Outcomes, values, or the names of devices.
  std::string detail;
  bool keeps_baseline = false;  ///< It is worse than before and only excused, so it must not become the baseline.
};

struct Timing {
  std::string name;
  bool fails = false;
  bool is_undecided = false;
  std::size_t base_runs = 0, new_runs = 0;
  double base_speed = 0, new_speed = 0;  ///< Items a second while nothing disturbs the machine.
  std::optional<stats::Change> change;   ///< Absent if the sides cannot be compared; `note` says why.
  std::string note;

  [[nodiscard]] stats::Trend trend() const { return change ? change->trend : stats::Trend::inconclusive; }
};

/// One API on one device.
struct Section {
  Api api;
  std::string device;
  std::string base_driver, new_driver;      ///< GL_VERSION; empty for a side without this context.
  std::size_t verdicts = 0;                 ///< How many results had a verdict on both sides.
  std::size_t checks = 0;                   ///< How many of those are checks.
  std::size_t claims = 0;                   ///< How many extensions and limits were looked for again.
  std::size_t only_base = 0, only_new = 0;  ///< Results that the other side did not try.
  std::vector<Finding> findings;            ///< Failures first, here and in `timings`.
  std::vector<Timing> timings;
};

enum class Decision { passed, failed, undecided };

constexpr std::array<std::string_view, 3> names_of(Decision /*tag*/) { return {"passed", "failed", "undecided"}; }

struct Comparison {
  Design design;
  stats::Criteria criteria;
  bool allows_undecided = false;
  std::vector<Section> sections;  ///< One for each of `pair_up`'s pairings.
  std::vector<std::string>
      doubts;  ///< Why it cannot pass, each with what would decide. No text from a report is in them.
  std::vector<std::string> notes;

  [[nodiscard]] std::size_t failures() const;
  [[nodiscard]] Decision decision() const;

  /// Whether the pipeline may go on.
  [[nodiscard]] bool lets_through() const {
    return decision() == Decision::passed || (decision() == Decision::undecided && allows_undecided);
  }
};

/// Throws InputError if the sides have nothing in common, since a gate that compared nothing has not passed.
Comparison compare(const RunSet& base, const RunSet& candidate, const Policy& policy, Design design = Design::separate);

}  // namespace glproof::gate
