#include "analysis/query/tallies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace glproof::query {
namespace {

void tally_fallbacks(const Coverage& coverage, const std::vector<Need>& needs, std::vector<FallbackTally>& tallies) {
  for (const Need& need : needs) {
    if (need.kind == Need::Kind::first_of) {
      const std::size_t first = tallies.size();
      for (std::size_t i = 0; i < need.parts.size(); ++i) tallies.push_back({&need, i});
      for (const Judgement& report : coverage.reports) {
        const auto choice = std::ranges::find(report.choices, &need, &Choice::among);
        if (choice == report.choices.end()) continue;
        ++tallies[first + choice->taken].reports;
        tallies[first + choice->taken].may_do_better += choice->may_do_better ? 1 : 0;
      }
    }
    tally_fallbacks(coverage, need.parts, tallies);
  }
}

}  // namespace

std::string context_label(const Requirements& requirements) {
  std::vector<std::string_view> names;
  for (const Api api : requirements.apis) names.push_back(name_of(api));
  return names.empty() ? "a context" : fmt::format("a {} context", fmt::join(names, " or "));
}

std::vector<NeedTally> tally_needs(const Coverage& coverage) {
  std::vector<NeedTally> tallies;
  for (const Need& need : coverage.requirements.needs) tallies.push_back({need.label});
  NeedTally context{context_label(coverage.requirements)};
  for (const Judgement& report : coverage.reports) {
    const bool is_only = std::ranges::count(report.needs, Outcome::unmet) <= 1;
    const auto add = [&](NeedTally& tally, Outcome outcome) {
      tally.excludes += outcome == Outcome::unmet ? 1 : 0;
      tally.alone += outcome == Outcome::unmet && is_only ? 1 : 0;
      tally.unknown += outcome == Outcome::unknown ? 1 : 0;
    };
    if (!report.api) add(context, report.outcome);
    for (std::size_t i = 0; i < report.needs.size(); ++i) add(tallies[i], report.needs[i]);
  }
  if (context.excludes + context.unknown > 0) tallies.push_back(context);
  std::ranges::stable_sort(tallies, std::greater(), &NeedTally::excludes);
  return tallies;
}

std::vector<FallbackTally> tally_fallbacks(const Coverage& coverage) {
  std::vector<FallbackTally> tallies;
  tally_fallbacks(coverage, coverage.requirements.needs, tallies);
  return tallies;
}

std::pair<std::size_t, std::size_t> tally_gpus(const Coverage& coverage) {
  std::set<identity::Gpu> all, not_always;
  for (const Judgement& report : coverage.reports) {
    const identity::Gpu& gpu = report.identity.gpu;
    all.insert(gpu);
    if (!is_met(report.outcome)) not_always.insert(gpu);
  }
  return {all.size(), all.size() - not_always.size()};
}

}  // namespace glproof::query
