#include "analysis/gate/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/gate/tallies.hpp"
#include "core/base/glob.hpp"
#include "core/spec/corrections.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::gate {
namespace {

std::optional<Kind> kind_of(const Tally& base, const Tally& candidate) {
  if (candidate.runs == 0) return std::nullopt;
  if (candidate.failures.empty()) return base.runs > 0 && base.passes == 0 ? std::optional(Kind::fixed) : std::nullopt;
  // A result that was already flaky regresses only by going from mostly right to never.
  const bool stopped_passing =
      base.passes > 0 && (base.failures.empty() || (2 * base.passes > base.runs && candidate.passes == 0));
  const bool started_faulting =
      (base.faults() == 0 && candidate.faults() > 0) || (base.deaths == 0 && candidate.deaths > 0);
  if (stopped_passing || started_faulting) return Kind::regressed;
  return candidate.faults() > 0 ? std::optional(Kind::fault) : std::nullopt;
}

bool was_corrected(Api api, std::string_view name, const Record& record) {
  if (!record.base.release || !record.candidate.release) return false;
  const report::Release older = std::min(*record.base.release, *record.candidate.release);
  const report::Release newer = std::max(*record.base.release, *record.candidate.release);
  return std::ranges::any_of(spec::corrections(), [&](const spec::Correction& correction) {
    const auto release = report::parse_release(std::string(correction.release));
    return release > older && release <= newer && matches_glob(correction.checks, name) &&
           (correction.apis.empty() || std::ranges::count(correction.apis, api) > 0);
  });
}

/// A busy machine can make a clock look wrong, but it crashes nothing.
bool may_be_the_clock(std::string_view name, const Tally& candidate) {
  const auto is_mild = [](const auto& failure) {
    return failure.first == name_of(report::Status::broken) || failure.first == name_of(report::Status::skipped);
  };
  return catalog::traits_of(name).depends_on_clock && std::ranges::all_of(candidate.failures, is_mild);
}

std::optional<Finding> finding_on(const std::string& name, const Record& record, const Pairing& pairing,
                                  const Policy& policy, Excuses& excuses) {
  const Api api = pairing.any_run().api;
  const Tally& after = record.candidate;
  std::optional<Kind> kind = kind_of(record.base, after);
  if (!kind) return std::nullopt;
  if (kind == Kind::regressed && pairing.base.empty() && pairing.is_other_device) kind = Kind::fault;
  const bool is_worse = kind == Kind::regressed;
  const bool is_glproofs = is_worse && (record.is_in_one_release || was_corrected(api, name, record));
  const auto excused = [&](const auto& failure) { return excuses.cover(api, name, failure.first); };
  if (kind != Kind::fixed && std::ranges::all_of(after.failures, excused)) {
    kind = Kind::known;
  } else if (may_be_the_clock(name, after)) {
    kind = Kind::clock_dependent;
  } else if (is_glproofs) {
    kind = Kind::glproof_changed;
  }
  const bool is_unexcused_fault = (kind == Kind::fault || kind == Kind::glproof_changed) && after.faults() > 0;
  return Finding{.kind = *kind,
                 .fails = kind == Kind::regressed || (is_unexcused_fault && policy.all_faults),
                 .name = name,
                 .before = record.base.outcomes(),
                 .after = after.outcomes(),
                 .detail = after.failures.empty() ? "" : after.failures.begin()->second,
                 .keeps_baseline = is_worse && !is_glproofs};
}

/// A context that is gone is one finding, not one for each of its results.
void merge_into_one(std::vector<Finding>& findings) {
  const auto lost = std::ranges::count_if(findings, &Finding::fails);
  if (lost == 0) return;
  const std::string detail = fmt::format("{} results lost. {}", lost, findings.front().detail);
  findings = {{Kind::regressed, true, "context", "pass", std::string(missing), detail}};
}

}  // namespace

void compare_verdicts(const Pairing& pairing, const Policy& policy, Excuses& excuses, Section& section) {
  std::vector<Finding> findings;
  for (const auto& [name, record] : records_of(pairing)) {
    if (record.base.runs == 0 || record.candidate.runs == 0) {
      const bool is_skipped =
          record.candidate.passes == 0 && record.candidate.failures.contains(name_of(report::Status::skipped));
      if (!is_skipped) ++(record.base.runs == 0 ? section.only_new : section.only_base);
    } else {
      ++section.verdicts;
      section.checks += record.half == Half::checks ? 1 : 0;
    }
    if (auto finding = finding_on(std::string(name), record, pairing, policy, excuses))
      findings.push_back(std::move(*finding));
  }
  if (pairing.candidate.empty()) merge_into_one(findings);
  section.findings.insert(section.findings.end(), findings.begin(), findings.end());
}

}  // namespace glproof::gate
