#include "analysis/gate/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "analysis/gate/pairing.hpp"
#include "analysis/gate/timings.hpp"
#include "analysis/gate/verdicts.hpp"
#include "core/base/error.hpp"

namespace glproof::gate {
namespace {

void put_failures_first(Section& section) {
  std::ranges::stable_sort(section.findings, {},
                           [](const Finding& each) { return std::tuple(!each.fails, each.kind); });
  std::ranges::stable_sort(section.timings, {}, [](const Timing& each) {
    return std::tuple(each.trend() != stats::Trend::slower, !each.fails, each.trend() != stats::Trend::faster);
  });
}

}  // namespace

std::size_t Comparison::failures() const {
  std::size_t count = 0;
  for (const Section& section : sections) {
    count += std::ranges::count_if(section.findings, &Finding::fails) +
             std::ranges::count_if(section.timings, &Timing::fails);
  }
  return count;
}

Comparison compare(std::span<const report::Report> base, std::span<const report::Report> candidate,
                   const Policy& policy, Design design) {
  std::vector<Pairing> pairings = pair_up(base, candidate, policy);
  Policy corrected = policy;
  std::size_t benchmarks = 0;
  for (const Pairing& pairing : pairings) benchmarks += count_timings(pairing.base, pairing.candidate);
  corrected.criteria.benchmarks = std::max(policy.criteria.benchmarks, benchmarks);

  Comparison comparison{design, corrected.criteria};
  VerdictJudge verdicts(policy);
  std::size_t compared = 0;
  for (auto& [base_runs, new_runs, section] : pairings) {
    verdicts.judge(base_runs, new_runs, section);
    if (!policy.verdicts_only) section.timings = compare_timings(base_runs, new_runs, corrected, design);
    put_failures_first(section);
    compared += section.verdicts;
    if (section.verdicts > 0 || !section.findings.empty()) comparison.sections.push_back(std::move(section));
  }
  if (compared == 0 && comparison.failures() == 0) {
    throw InputError(
        "nothing to compare: no result was tried on both sides; run both with the same --api and --filter");
  }
  if (const std::vector<std::size_t> lines = verdicts.unused_lines(); !lines.empty()) {
    comparison.notes.push_back(fmt::format("These lines of the known-failures file excused nothing: {:.200}.",
                                           fmt::to_string(fmt::join(lines, ", "))));
  }
  if (std::ranges::any_of(candidate, &report::Report::partial))
    comparison.notes.emplace_back("A new run was interrupted.");
  return comparison;
}

}  // namespace glproof::gate
