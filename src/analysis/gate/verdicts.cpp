#include "analysis/gate/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/glob.hpp"
#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::gate {
namespace {

using report::Status;

/// What the runs of one side made of one result.
struct Tally {
  std::size_t runs = 0, passes = 0, faults = 0;  // A user's shader passes by running.
  std::string_view success;
  std::map<std::string_view, std::string> failures;  ///< A detail for each outcome other than `pass`.

  void add(const report::Verdict& verdict) {
    ++runs;
    faults += report::is_fault(verdict.status) ? 1 : 0;
    if (has_run(verdict.status)) {
      ++passes;
      success = name_of(verdict.status);
    } else {
      failures.emplace(name_of(verdict.status), verdict.detail);
    }
  }

  void add_missing(std::string reason) {
    ++runs;
    failures.emplace(missing, std::move(reason));
  }

  [[nodiscard]] std::string outcomes() const {
    if (failures.empty()) return runs == 0 ? "untried" : std::string(success);
    std::vector<std::string_view> names;
    for (const auto& failure : failures) names.push_back(failure.first);
    return fmt::format("{}{}", fmt::join(names, " or "),
                       passes == 0 ? "" : fmt::format(" in {} of {} runs", runs - passes, runs));
  }
};

/// The smallest selection that is known to hold a result.
enum class Reach { default_sweep, full_sweep, named_size };

struct Record {
  Half half = Half::checks;
  Reach reach = Reach::named_size;
  Tally base, candidate;
};

Reach reach_of(const report::Report& run, const std::string& name) {
  if (!run.selection) return Reach::default_sweep;
  const std::string size = name.substr(name.rfind('/') + 1);
  const bool named = std::ranges::any_of(run.selection->filters, [&](const std::string& filter) {
    return lower_case(filter).ends_with(size) && matches_glob(filter, name);
  });
  if (named) return Reach::named_size;
  return run.selection->full ? Reach::full_sweep : Reach::default_sweep;
}

bool should_hold(const report::Report& run, Api api, const std::string& name, const Record& record) {
  if (!run.selection) return true;
  const report::Selection& asked = *run.selection;
  if (report::is_users_shader(name) && asked.filters.empty()) return false;
  const auto selects = [&](const std::string& filter) { return matches_glob(filter, name); };
  return (record.half == Half::checks ? asked.checks : asked.benchmarks && reach_of(run, name) >= record.reach) &&
         (asked.apis.empty() || std::ranges::count(asked.apis, api) > 0) &&
         (asked.filters.empty() || std::ranges::any_of(asked.filters, selects));
}

bool holds(const Run& run, const std::string& name) {
  return run.context != nullptr && (run.context->checks.contains(name) || run.context->benchmarks.contains(name));
}

std::string why_missing(const Run& run, Api api) {
  if (run.report->partial) return "the run was interrupted";
  const auto reason = run.report->missing_contexts.find(name_of(api));
  return reason == run.report->missing_contexts.end() ? "" : reason->second;
}

report::ByName<Record> records_of(Api api, const Runs& base, const Runs& candidate) {
  report::ByName<Record> records;
  for (const Run& run : base) {
    for_each_verdict(*run.context, [&](Half half, const std::string& name, const report::Verdict& verdict) {
      if (verdict.status == Status::skipped || verdict.status == Status::claimed) return;
      Record& record = records[name];
      record.half = half;
      record.reach = std::min(record.reach, reach_of(*run.report, name));
      record.base.add(verdict);
    });
  }
  for (const Run& run : candidate) {
    if (run.context == nullptr) continue;
    for_each_verdict(*run.context, [&](Half, const std::string& name, const report::Verdict& verdict) {
      records[name].candidate.add(verdict);
    });
  }
  for (auto& [name, record] : records) {
    if (record.base.passes == 0) continue;
    for (const Run& run : candidate) {
      if (!holds(run, name) && should_hold(*run.report, api, name, record)) {
        record.candidate.add_missing(why_missing(run, api));
      }
    }
  }
  return records;
}

std::optional<Kind> kind_of(const Tally& base, const Tally& candidate) {
  if (candidate.runs == 0) return std::nullopt;
  if (candidate.failures.empty()) return base.runs > 0 && base.passes == 0 ? std::optional(Kind::fixed) : std::nullopt;
  // A result that was already flaky regresses only by going from mostly right to never.
  const bool stopped_passing = base.failures.empty() || (2 * base.passes > base.runs && candidate.passes == 0);
  const bool started_faulting = base.faults == 0 && candidate.faults > 0;
  if (base.runs > 0 && (stopped_passing || started_faulting)) return Kind::regressed;
  return candidate.faults > 0 ? std::optional(Kind::fault) : std::nullopt;
}

/// A context that is gone is one finding, not one for each of its results.
void merge_into_one(std::vector<Finding>& findings) {
  const auto lost = std::ranges::count_if(findings, &Finding::fails);
  if (lost == 0) return;
  const std::string detail = fmt::format("{} results lost. {}", lost, findings.front().detail);
  findings = {{Kind::regressed, true, "context", "pass", std::string(missing), detail}};
}

}  // namespace

void VerdictJudge::judge(const Runs& base, const Runs& candidate, Section& section) {
  std::vector<Finding> findings;
  for (const auto& entry : records_of(section.api, base, candidate)) {
    const std::string& name = entry.first;
    const Tally &before = entry.second.base, &after = entry.second.candidate;
    section.verdicts += before.runs > 0 && after.runs > 0 ? 1 : 0;
    std::optional<Kind> kind = kind_of(before, after);
    if (!kind) continue;
    const auto excused = [&](const auto& failure) { return is_known(section.api, name, failure.first); };
    if (kind != Kind::fixed && std::ranges::all_of(after.failures, excused)) {
      kind = Kind::known;
    } else if (catalog::traits_of(name).depends_on_clock) {
      kind = Kind::clock_dependent;
    }
    findings.push_back({.kind = *kind,
                        .fails = kind == Kind::regressed || (kind == Kind::fault && policy_.all_faults),
                        .name = name,
                        .before = before.outcomes(),
                        .after = after.outcomes(),
                        .detail = after.failures.empty() ? "" : after.failures.begin()->second});
  }
  if (std::ranges::none_of(candidate, [](const Run& run) { return run.context != nullptr; })) merge_into_one(findings);
  section.findings.insert(section.findings.end(), findings.begin(), findings.end());
}

bool VerdictJudge::is_known(Api api, const std::string& name, std::string_view outcome) {
  const auto entry = std::ranges::find_if(policy_.known_failures,
                                          [&](const KnownFailure& known) { return known.covers(api, name, outcome); });
  if (entry == policy_.known_failures.end()) return false;
  used_lines_.insert(entry->line);
  return true;
}

std::vector<std::size_t> VerdictJudge::unused_lines() const {
  std::vector<std::size_t> lines;
  for (const KnownFailure& known : policy_.known_failures) {
    if (!used_lines_.contains(known.line)) lines.push_back(known.line);
  }
  return lines;
}

}  // namespace glproof::gate
