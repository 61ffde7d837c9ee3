#include "analysis/gate/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "core/base/text.hpp"

namespace glproof::gate {
namespace {

using stats::Trend;

std::string verdict_word(std::string_view name, bool fails) {
  std::string word(name);
  if (fails) std::ranges::transform(word, word.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return word;
}

std::vector<Timing> all_timings(const Comparison& comparison) {
  std::vector<Timing> timings;
  for (const Section& section : comparison.sections) {
    timings.insert(timings.end(), section.timings.begin(), section.timings.end());
  }
  return timings;
}

std::string sensitivity_of(const std::vector<Timing>& compared) {
  const auto [best, worst] =
      std::ranges::minmax_element(compared, {}, [](const Timing& each) { return each.change->detectable; });
  const std::string least = signed_percent(best->change->detectable), most = signed_percent(worst->change->detectable);
  return fmt::format("The smallest slowdown that this data could have caught: {}.",
                     least == most ? least : fmt::format("from {} to {}, by benchmark", least, most));
}

std::string advice_on(const std::vector<Timing>& compared, Design design) {
  if (design == Design::interleaved) return "Raise --budget to settle the inconclusive benchmarks.";
  const bool few = std::ranges::any_of(
      compared, [](const Timing& each) { return std::min(each.base_runs, each.new_runs) < stats::min_runs; });
  return few ? fmt::format(
                   "With fewer than {} runs a side only a gross change can be proved. Give each side a folder "
                   "of six runs or more, or use glproof ab.",
                   stats::min_runs)
             : "Add more runs to each side, or use glproof ab, to settle the inconclusive benchmarks.";
}

}  // namespace

bool has_news(const Section& section) { return section.verdicts + section.claims > 0 || !section.findings.empty(); }

std::string title_of(const Section& section) {
  const bool updated =
      !section.base_driver.empty() && !section.new_driver.empty() && section.base_driver != section.new_driver;
  return fmt::format("{} on {}{}", name_of(section.api), section.device,
                     updated ? fmt::format(": {} -> {}", section.base_driver, section.new_driver) : "");
}

std::vector<TextRow> table_of(const std::vector<Finding>& findings) {
  std::vector<TextRow> rows{{"verdict", "result", "base", "new", "detail"}};
  for (const Finding& each : findings) {
    rows.push_back({verdict_word(name_of(each.kind), each.fails), each.name, each.before, each.after, each.detail});
  }
  return rows;
}

std::vector<TextRow> table_of(const std::vector<Timing>& timings) {
  std::vector<TextRow> rows{{"verdict", "benchmark", "base", "new", "time", "interval", "detects", "runs", "note"}};
  for (const Timing& each : timings) {
    const auto percent = [&](double stats::Change::*part) {
      return each.change ? signed_percent(*each.change.*part) : "";
    };
    const bool bounded = each.change.has_value();
    const bool is_undecided = each.is_undecided && !each.fails;
    rows.push_back({is_undecided ? "UNDECIDED" : verdict_word(name_of(each.trend()), each.fails), each.name,
                    with_si_prefix(each.base_speed) + "/s", with_si_prefix(each.new_speed) + "/s",
                    percent(&stats::Change::estimate),
                    bounded ? percent(&stats::Change::low) + " to " + percent(&stats::Change::high) : "",
                    bounded ? percent(&stats::Change::detectable) : "nothing",
                    fmt::format("{}, {}", each.base_runs, each.new_runs), each.note});
  }
  return rows;
}

std::string outcome_of(const Comparison& comparison) {
  std::size_t verdicts = 0, claims = 0;
  std::map<Kind, std::size_t> kinds;
  for (const Section& section : comparison.sections) {
    verdicts += section.verdicts;
    claims += section.claims;
    for (const Finding& finding : section.findings) ++kinds[finding.kind];
  }
  constexpr std::array decisions{"Passed", "FAILED", "UNDECIDED"};
  std::string line = fmt::format("{}: {}", decisions.at(static_cast<std::size_t>(comparison.decision())),
                                 counted(verdicts, "verdict"));
  if (claims > 0) line += fmt::format(" and {} extensions and limits", claims);
  if (kinds.empty()) line += ", none worse";
  for (const auto& [kind, count] : kinds) line += fmt::format(", {} {}", count, name_of(kind));

  const std::vector<Timing> timings = all_timings(comparison);
  line += timings.empty() ? "; no speeds" : "; " + counted(timings.size(), "speed");
  for (const Trend trend : {Trend::slower, Trend::faster, Trend::same, Trend::inconclusive}) {
    if (const auto count = std::ranges::count(timings, trend, &Timing::trend)) {
      line += fmt::format(", {} {}", count, name_of(trend));
    }
  }
  return line + '.';
}

std::vector<std::string> remarks_on(const Comparison& comparison) {
  std::vector<std::string> remarks;
  std::vector<Timing> compared = all_timings(comparison);
  if (const std::size_t left_out = std::erase_if(compared, [](const Timing& each) { return !each.change; })) {
    remarks.push_back(fmt::format("{} could not be compared at all.", counted(left_out, "speed")));
  }
  if (!compared.empty()) {
    remarks.push_back(fmt::format("The intervals hold together with {:g}% confidence; a change must reach {:g}%.",
                                  100 * comparison.criteria.confidence, 100 * comparison.criteria.min_effect));
    remarks.push_back(sensitivity_of(compared));
  }
  if (std::ranges::count(compared, Trend::inconclusive, &Timing::trend) > 0 && comparison.doubts.empty()) {
    remarks.push_back(advice_on(compared, comparison.design));
  }
  if (comparison.design == Design::separate && std::ranges::count(compared, Trend::slower, &Timing::trend) > 0) {
    remarks.emplace_back(
        "A machine that got busier between the two sides also looks slower; glproof ab rules that out.");
  }
  remarks.insert(remarks.end(), comparison.notes.begin(), comparison.notes.end());
  remarks.insert(remarks.end(), comparison.doubts.begin(), comparison.doubts.end());
  if (comparison.decision() == Decision::undecided) {
    remarks.emplace_back(comparison.allows_undecided ? "--allow-undecided lets this through."
                                                     : "To go on all the same, give --allow-undecided.");
  }
  return remarks;
}

}  // namespace glproof::gate
