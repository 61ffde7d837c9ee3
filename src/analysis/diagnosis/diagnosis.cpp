#include "analysis/diagnosis/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/dependencies.hpp"
#include "analysis/diagnosis/gaps.hpp"
#include "analysis/diagnosis/labels.hpp"
#include "core/base/text.hpp"
#include "core/report/source.hpp"

namespace glproof::diagnosis {
namespace {

std::size_t count_in(const report::Context& context, report::Status status) {
  const auto has_it = [&](const auto& entry) { return entry.second.status == status; };
  return std::ranges::count_if(context.checks, has_it) + std::ranges::count_if(context.benchmarks, has_it);
}

/// A filter can select just what is broken, so the share of failures tells only where the basics were tried too.
bool is_unusable(const report::Context& context, std::size_t faults, std::size_t passed) {
  constexpr std::size_t fewest_to_tell = 50;
  bool has_basics = false;
  for (const std::string& name : basic_checks()) {
    const std::optional<report::Status> status = status_of(context, name);
    if (status && is_fault(*status)) return true;
    has_basics = has_basics || status.has_value();
  }
  return has_basics && faults >= fewest_to_tell && faults > passed;
}

void conclude_from_problems(Diagnosis& diagnosis) {
  const Problem& worst = diagnosis.problems.front();
  if (diagnosis.standing == Standing::unusable) {
    diagnosis.answer = fmt::format("This driver is unusable in {}.", api_list(apis_of(worst.results)));
    diagnosis.action = "It gets even the basics wrong, so update or reinstall it before you rely on any picture.";
    return;
  }
  std::vector<std::string> activities;
  for (const Problem& problem : diagnosis.problems) {
    if (std::ranges::count(activities, problem.activity) == 0) activities.push_back(problem.activity);
  }
  constexpr std::size_t most_named = 2;
  const bool has_more = activities.size() > most_named;
  activities.resize(std::min(activities.size(), most_named));
  diagnosis.answer = fmt::format("This driver has {}, {} {}.", counted(diagnosis.problems.size(), "problem"),
                                 has_more ? "the first of them in" : "in", word_list(activities));
  diagnosis.action =
      "If an application goes wrong in such a way, try a newer driver, or send this report to its developers.";
}

void conclude_without_problems(Diagnosis& diagnosis) {
  if (diagnosis.standing == Standing::sound) {
    diagnosis.answer = "This driver passed every check that it could run.";
    diagnosis.action = "Nothing needs working round.";
    return;
  }
  diagnosis.answer = diagnosis.passed == 0 ? "Nothing was verified in this run."
                                           : "No problem showed, but only part of the driver was checked.";
  diagnosis.action = "A whole run of this release gives the whole answer.";
}

}  // namespace

Diagnosis diagnose(const report::Report& report) {
  if (is_imported(report)) {
    return {Standing::claims, "Claims only: nothing was drawn, so no problem could show.",
            fmt::format("The report was imported from {}, and holds what the driver's version and extensions promise. "
                        "Run glproof on the device to check it.",
                        report.source)};
  }
  Diagnosis diagnosis{.caveats = gaps_in(report)};
  std::vector<Fault> of_unusable, of_usable;
  std::size_t skipped = 0;
  for (const report::Context& context : report.contexts) {
    const std::vector<Fault> faults = faults_in(context);
    const std::size_t passed = count_in(context, report::Status::pass);
    std::vector<Fault>& kept = is_unusable(context, faults.size(), passed) ? of_unusable : of_usable;
    kept.insert(kept.end(), faults.begin(), faults.end());
    diagnosis.passed += passed;
    diagnosis.failed += faults.size();
    skipped += count_in(context, report::Status::skipped);
  }
  const bool is_whole = diagnosis.caveats.empty() && diagnosis.passed > 0;
  diagnosis.standing = !of_unusable.empty() ? Standing::unusable
                       : !of_usable.empty() ? Standing::problems
                       : is_whole           ? Standing::sound
                                            : Standing::incomplete;
  if (skipped > 0) diagnosis.caveats.push_back(fmt::format("{} could not be tried here.", counted(skipped, "result")));
  if (!of_unusable.empty()) diagnosis.problems.push_back(describe_unusable(std::move(of_unusable), report));
  for (Cause& cause : group_by_cause(std::move(of_usable)))
    diagnosis.problems.push_back(describe_problem(std::move(cause), report));
  diagnosis.problems.empty() ? conclude_without_problems(diagnosis) : conclude_from_problems(diagnosis);
  return diagnosis;
}

}  // namespace glproof::diagnosis
