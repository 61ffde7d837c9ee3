#include "analysis/gate/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "analysis/gate/claims.hpp"
#include "analysis/gate/pairing.hpp"
#include "analysis/gate/timings.hpp"
#include "analysis/gate/verdicts.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::gate {
namespace {

void put_failures_first(Section& section) {
  std::ranges::stable_sort(section.findings, {},
                           [](const Finding& each) { return std::tuple(!each.fails, each.kind); });
  std::ranges::stable_sort(section.timings, {}, [](const Timing& each) {
    return std::tuple(each.trend() != stats::Trend::slower, !each.fails, !each.is_undecided,
                      each.trend() != stats::Trend::faster);
  });
}

std::size_t sum_of(const Comparison& comparison, std::size_t Section::*count) {
  std::size_t sum = 0;
  for (const Section& section : comparison.sections) sum += section.*count;
  return sum;
}

std::size_t count_timings_that(const Comparison& comparison, bool (*holds)(const Timing&)) {
  std::size_t count = 0;
  for (const Section& section : comparison.sections) count += std::ranges::count_if(section.timings, holds);
  return count;
}

bool has_results(const RunSet& side) {
  return std::ranges::any_of(side.runs(), [](const Run& run) { return !run.outcomes->empty(); });
}

bool has_speeds(const RunSet& side) {
  return std::ranges::any_of(side.runs(), [](const Run& run) { return !run.speeds.empty(); });
}

void add_doubts_on_speeds(Comparison& comparison, const RunSet& candidate) {
  const bool is_paired = comparison.design == Design::interleaved;
  if (const auto count =
          count_timings_that(comparison, [](const Timing& each) { return each.is_undecided && each.change; })) {
    comparison.doubts.push_back(
        fmt::format("{} may have got much slower, which this data cannot prove. {}", counted(count, "benchmark"),
                    is_paired ? "A larger --budget would decide."
                              : "Six runs or more a side, taken in turns, would decide; so would glproof ab."));
  }
  if (const auto count =
          count_timings_that(comparison, [](const Timing& each) { return each.is_undecided && !each.change; })) {
    comparison.doubts.push_back(
        fmt::format("{} could not be compared; the notes say why. Run both sides alike on one machine{}.",
                    counted(count, "speed"), is_paired ? "" : ", or give --verdicts-only"));
  }
  // After an upgrade that changed every workload, the checks still make a gate. Without them nothing does.
  const bool has_timings = count_timings_that(comparison, [](const Timing&) { return true; }) > 0;
  const bool compared_any =
      count_timings_that(comparison, [](const Timing& each) { return each.change.has_value(); }) > 0;
  if (comparison.doubts.empty() && has_speeds(candidate) && !compared_any &&
      (!has_timings || sum_of(comparison, &Section::checks) == 0)) {
    comparison.doubts.push_back(
        fmt::format("No speed of the new side has a baseline to compare it with. Run the baseline with the same "
                    "benchmarks and the same glproof{}.",
                    is_paired ? "" : ", or give --verdicts-only"));
  }
}

void add_doubts_on_runs(Comparison& comparison, const RunSet& base, const RunSet& candidate) {
  const auto is_unread = [](const Source& source) { return !source.is_whole; };
  if (std::ranges::any_of(candidate.sources(), is_unread) || std::ranges::any_of(base.sources(), is_unread)) {
    comparison.doubts.emplace_back(
        "A report has an API or a status that this glproof does not know. The release that wrote it would decide.");
  }
  if (std::ranges::any_of(candidate.sources(), &Source::is_partial)) {
    comparison.doubts.emplace_back("A new run was interrupted. Running it to its end would decide.");
  }
}

/// A user's shader that has come to draw nothing keeps its verdicts, and may well get faster.
void add_doubts_on_meaning(Comparison& comparison, const RunSet& base, const RunSet& candidate) {
  const auto names_in = [](const RunSet& side, bool has_warnings) {
    std::set<std::string_view> names;
    for (const Run& run : side.runs()) {
      for (const Outcome* outcome : *run.outcomes) {
        if (outcome->has_warnings == has_warnings) names.insert(outcome->name);
      }
    }
    return names;
  };
  const std::set<std::string_view> doubtful = names_in(candidate, true);
  if (doubtful.empty()) return;
  const std::set<std::string_view> was_sound = names_in(base, false), was_doubtful = names_in(base, true);
  const auto is_new = [&](std::string_view name) { return was_sound.contains(name) && !was_doubtful.contains(name); };
  if (const auto count = std::ranges::count_if(doubtful, is_new)) {
    comparison.doubts.push_back(fmt::format(
        "The new runs of {} may mean nothing, unlike the baseline's. `glproof shader` gives the reason and the remedy.",
        counted(count, "shader")));
  }
}

void add_notes(Comparison& comparison, const Excuses& excuses) {
  if (const std::size_t count = sum_of(comparison, &Section::only_base)) {
    comparison.notes.push_back(
        fmt::format("Not compared: {} of the baseline that the new side was not asked for.", counted(count, "result")));
  }
  if (const std::size_t count = sum_of(comparison, &Section::only_new)) {
    comparison.notes.push_back(
        fmt::format("Only looked at for faults: {} that the baseline never tried.", counted(count, "result")));
  }
  if (const std::vector<std::size_t> lines = excuses.unused_lines(); !lines.empty()) {
    comparison.notes.push_back(fmt::format("These lines of the known-failures file excused nothing: {:.200}.",
                                           fmt::to_string(fmt::join(lines, ", "))));
  }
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

Decision Comparison::decision() const {
  if (failures() > 0) return Decision::failed;
  return doubts.empty() ? Decision::passed : Decision::undecided;
}

Comparison compare(const RunSet& base, const RunSet& candidate, const Policy& policy, Design design) {
  const std::vector<Pairing> pairings = pair_up(base, candidate);
  Policy corrected = policy;
  std::size_t benchmarks = 0;
  for (const Pairing& pairing : pairings) benchmarks += count_timings(pairing);
  corrected.criteria.benchmarks = std::max(policy.criteria.benchmarks, benchmarks);

  Comparison comparison{design, corrected.criteria, policy.allow_undecided};
  Excuses excuses(policy.known_failures);
  for (const Pairing& pairing : pairings) {
    Section& section = comparison.sections.emplace_back(section_for(pairing, policy));
    compare_verdicts(pairing, policy, excuses, section);
    compare_claims(pairing, excuses, section);
    if (!policy.verdicts_only) section.timings = compare_timings(pairing, corrected, design);
    put_failures_first(section);
  }
  // Two imported dumps have nothing but their claims.
  const bool has_only_claims = !has_results(base) && !has_results(candidate);
  if (sum_of(comparison, has_only_claims ? &Section::claims : &Section::verdicts) == 0 && comparison.failures() == 0) {
    throw InputError(
        "nothing to compare: no result was tried on both sides; run both with the same --api and --filter");
  }
  if (!policy.verdicts_only) add_doubts_on_speeds(comparison, candidate);
  add_doubts_on_runs(comparison, base, candidate);
  add_doubts_on_meaning(comparison, base, candidate);
  add_notes(comparison, excuses);
  return comparison;
}

}  // namespace glproof::gate
