#include <nlohmann/json.hpp>

#include "analysis/gate/render.hpp"
#include "analysis/gate/wording.hpp"
#include "core/report/json.hpp"

namespace glproof::gate {
namespace {

using nlohmann::json;

json json_of(const Finding& finding) {
  return {{"name", finding.name},   {"verdict", name_of(finding.kind)},
          {"fails", finding.fails}, {"base", finding.before},
          {"new", finding.after},   {"detail", finding.detail}};
}

json json_of(const Timing& timing) {
  const auto part = [&](double stats::Change::*field) { return timing.change ? json(*timing.change.*field) : json(); };
  return {{"name", timing.name},
          {"verdict", name_of(timing.trend())},
          {"fails", timing.fails},
          {"undecided", timing.is_undecided},
          {"base", {{"runs", timing.base_runs}, {"items_per_second", timing.base_speed}}},
          {"new", {{"runs", timing.new_runs}, {"items_per_second", timing.new_speed}}},
          {"time_change", part(&stats::Change::estimate)},
          {"low", part(&stats::Change::low)},
          {"high", part(&stats::Change::high)},
          {"detectable", part(&stats::Change::detectable)},
          {"note", timing.note}};
}

json json_of(const Section& section) {
  json findings = json::array(), benchmarks = json::array();
  for (const Finding& finding : section.findings) findings.push_back(json_of(finding));
  for (const Timing& timing : section.timings) benchmarks.push_back(json_of(timing));
  return {{"api", name_of(section.api)},      {"device", section.device},     {"base_driver", section.base_driver},
          {"new_driver", section.new_driver}, {"verdicts", section.verdicts}, {"findings", findings},
          {"benchmarks", benchmarks}};
}

}  // namespace

std::string as_json(const Comparison& comparison) {
  json contexts = json::array();
  for (const Section& section : comparison.sections) {
    if (has_news(section)) contexts.push_back(json_of(section));
  }
  const json answer{{"passed", comparison.decision() == Decision::passed},
                    {"decision", name_of(comparison.decision())},
                    {"undecided", comparison.doubts},
                    {"failures", comparison.failures()},
                    {"confidence", comparison.criteria.confidence},
                    {"min_effect", comparison.criteria.min_effect},
                    {"contexts", contexts},
                    {"notes", remarks_on(comparison)}};
  return report::dump_json(answer, 1) + '\n';
}

}  // namespace glproof::gate
