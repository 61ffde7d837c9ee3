#include "analysis/query/one_device.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/query/tallies.hpp"

namespace glproof::query {
namespace {

DeviceAnswer when_met(const Requirements& requirements, const Judgement& device) {
  const bool falls_back = std::ranges::any_of(device.choices, [](const Choice& choice) { return choice.taken > 0; });
  DeviceAnswer answer{device.outcome,
                      fmt::format("This device runs {}{}.", requirements.name, falls_back ? ", with a fallback" : "")};
  for (const auto& [among, taken, may_do_better] : device.choices) {
    const std::string in_place = taken == 0 ? "" : fmt::format(", in place of {}", among->parts.front().label);
    answer.lines.push_back(fmt::format("For {}, it takes {}{}{}.", among->label, among->parts[taken].label, in_place,
                                       may_do_better ? ". A better choice was not tested" : ""));
  }
  return answer;
}

}  // namespace

DeviceAnswer answer_for(const Requirements& requirements, const report::Report& report) {
  const Judgement device = coverage_of(requirements, report).reports.front();
  if (is_met(device.outcome)) return when_met(requirements, device);
  // The API that an unfinished run did not reach might have done better.
  const Outcome outcome = report.partial && report.contexts.size() < 2 ? Outcome::unknown : device.outcome;
  DeviceAnswer answer{outcome, outcome == Outcome::unmet
                                   ? fmt::format("This device does not run {}.", requirements.name)
                                   : fmt::format("It is not known whether this device runs {}.", requirements.name)};
  const auto add = [&](Outcome need, const std::string& label) {
    if (!is_met(need))
      answer.lines.push_back(fmt::format("{}: {}.", need == Outcome::unmet ? "Missing" : "Not tested", label));
  };
  if (!device.api) add(device.outcome, context_label(requirements));
  for (std::size_t i = 0; i < device.needs.size(); ++i) add(device.needs[i], requirements.needs[i].label);
  return answer;
}

}  // namespace glproof::query
