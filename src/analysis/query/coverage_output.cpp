#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "analysis/query/coverage.hpp"
#include "analysis/query/listing.hpp"
#include "analysis/query/tallies.hpp"
#include "core/base/table.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"

namespace glproof::query {
namespace {

std::vector<std::string> needs_with(Outcome outcome, const Judgement& report, const Requirements& requirements) {
  if (!report.api && report.outcome == outcome) return {context_label(requirements)};
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < report.needs.size(); ++i) {
    if (report.needs[i] == outcome) labels.push_back(requirements.needs[i].label);
  }
  return labels;
}

std::vector<std::string> alternatives_taken(const Judgement& report) {
  std::vector<std::string> labels;
  for (const Choice& choice : report.choices) labels.push_back(choice.among->parts[choice.taken].label);
  return labels;
}

/// The GPUs with one outcome, the most reported first, with what each takes or lacks.
std::string gpu_section(const Coverage& coverage, Outcome outcome, const std::string& title, const std::string& why) {
  constexpr std::size_t most_shown = 10;
  std::map<TextRow, std::size_t> counts;
  for (const Judgement& report : coverage.reports) {
    if (report.outcome != outcome) continue;
    const auto labels =
        is_met(outcome) ? alternatives_taken(report) : needs_with(outcome, report, coverage.requirements);
    ++counts[{report.identity.gpu.vendor, report.identity.gpu.name, fmt::to_string(fmt::join(labels, "; "))}];
  }
  if (counts.empty()) return "";
  std::vector<std::pair<TextRow, std::size_t>> groups(counts.begin(), counts.end());
  std::ranges::stable_sort(groups, [](const auto& a, const auto& b) { return a.second > b.second; });
  std::vector<TextRow> rows{{"reports", "vendor", "GPU", why}};
  for (const auto& [row, count] : std::span(groups).first(std::min(most_shown, groups.size()))) {
    rows.push_back({std::to_string(count), row[0], row[1], row[2]});
  }
  const std::size_t hidden = groups.size() + 1 - rows.size();
  return fmt::format("\n{}\n{}{}", title, text_table(rows, 1),
                     hidden > 0 ? fmt::format("  and {} more; --format json lists every report\n", hidden) : "");
}

/// One device gets its own answer, need by need, and not the tables of a fleet.
std::string device_text(const Coverage& coverage) {
  constexpr std::array answers{"not met", "unknown", "met, though only claimed,", "met"};
  const Judgement& report = coverage.reports.front();
  const Requirements& requirements = coverage.requirements;
  std::string text;
  const auto add_line = [&](const std::string& line) { text += printable(line) + '\n'; };
  add_line(fmt::format("{}: {} on {}, {}{}", requirements.name, answers.at(static_cast<std::size_t>(report.outcome)),
                       report.identity.gpu.name, report.identity.driver_name(),
                       report.api ? fmt::format(", in {}", name_of(*report.api)) : ""));
  if (!report.api) add_line(fmt::format("  {:<10}{}", name_of(report.outcome), context_label(requirements)));
  for (std::size_t i = 0; i < report.needs.size(); ++i) {
    add_line(fmt::format("  {:<10}{}", name_of(report.needs[i]), requirements.needs[i].label));
    for (const auto& [found, remedy] : coverage.reasons.at(i)) {
      add_line(fmt::format("{:14}{}", "", found));
      if (!remedy.empty()) add_line(fmt::format("{:14}Remedy: {}", "", remedy));
    }
  }
  for (const std::string& label : alternatives_taken(report)) add_line("It takes: " + label);
  return text;
}

}  // namespace

std::string as_text(const Coverage& coverage) {
  if (coverage.reports.size() == 1) return device_text(coverage);
  const std::size_t total = coverage.reports.size();
  const auto [gpus, gpus_met] = tally_gpus(coverage);
  std::string text = fmt::format(
      "{}: met by {} of {} reports ({}), and by every report of {} of {} GPUs\n"
      "  {} verified, {} only claimed, {} unknown, {} not met\n  The reports are {}\n",
      printable(coverage.requirements.name), coverage.met(), total, percentage(coverage.met(), total), gpus_met, gpus,
      coverage.count(Outcome::verified), coverage.count(Outcome::claimed), coverage.count(Outcome::unknown),
      coverage.count(Outcome::unmet), printable(coverage.dates.as_text()));

  std::vector<TextRow> needs{{"excludes", "by itself", "unknown", "need"}};
  for (const NeedTally& need : tally_needs(coverage)) {
    needs.push_back(
        {std::to_string(need.excludes), std::to_string(need.alone), std::to_string(need.unknown), need.label});
  }
  text += "\nNeeds, by the reports that each excludes\n" + text_table(needs, 3);

  std::vector<TextRow> fallbacks{{"reports", "may do better", "alternative", "for"}};
  for (const FallbackTally& tally : tally_fallbacks(coverage)) {
    fallbacks.push_back({std::to_string(tally.reports), std::to_string(tally.may_do_better),
                         fmt::format("{}. {}", tally.alternative + 1, tally.among->parts[tally.alternative].label),
                         tally.alternative == 0 ? tally.among->label : ""});
  }
  const bool has_fallbacks = fallbacks.size() > 1;
  if (has_fallbacks) text += "\nAlternatives taken\n" + text_table(fallbacks, 2);

  return text + gpu_section(coverage, Outcome::unmet, "Not met", "lacks") +
         gpu_section(coverage, Outcome::unknown, "Unknown", "open") +
         gpu_section(coverage, Outcome::verified, "Met, verified", has_fallbacks ? "takes" : "") +
         gpu_section(coverage, Outcome::claimed, "Met, only claimed", has_fallbacks ? "takes" : "");
}

std::string as_json(const Coverage& coverage) {
  using nlohmann::json;
  const auto [gpus, gpus_met] = tally_gpus(coverage);
  json result{{"name", coverage.requirements.name},
              {"total", coverage.reports.size()},
              {"met", coverage.met()},
              {"gpus", {{"total", gpus}, {"met", gpus_met}}},
              {"dates", coverage.dates.as_json()},
              {"fallbacks", json::array()}};
  for (const Outcome outcome : {Outcome::unmet, Outcome::unknown, Outcome::claimed, Outcome::verified}) {
    result[name_of(outcome)] = coverage.count(outcome);
  }
  for (const NeedTally& need : tally_needs(coverage)) {
    result["needs"].push_back(
        {{"need", need.label}, {"excludes", need.excludes}, {"by_itself", need.alone}, {"unknown", need.unknown}});
  }
  for (const FallbackTally& tally : tally_fallbacks(coverage)) {
    result["fallbacks"].push_back({{"need", tally.among->label},
                                   {"alternative", tally.among->parts[tally.alternative].label},
                                   {"reports", tally.reports},
                                   {"may_do_better", tally.may_do_better}});
  }
  for (const Judgement& report : coverage.reports) {
    result["reports"].push_back({{"file", report.file},
                                 {"vendor", report.identity.gpu.vendor},
                                 {"gpu", report.identity.gpu.name},
                                 {"driver", report.identity.driver_name()},
                                 {"model", report.model},
                                 {"api", report.api ? json(name_of(*report.api)) : json()},
                                 {"outcome", name_of(report.outcome)},
                                 {"lacks", needs_with(Outcome::unmet, report, coverage.requirements)},
                                 {"open", needs_with(Outcome::unknown, report, coverage.requirements)},
                                 {"takes", alternatives_taken(report)}});
  }
  return report::dump_json(result, 1) + '\n';
}

}  // namespace glproof::query
