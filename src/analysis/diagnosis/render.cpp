#include "analysis/diagnosis/render.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "analysis/diagnosis/labels.hpp"
#include "core/base/text.hpp"
#include "core/report/repeat.hpp"

namespace glproof::diagnosis {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

/// `text` after `label`, broken at spaces, with further lines indented as far as the label reaches.
std::string paragraph(std::string_view label, std::string_view text) {
  const std::size_t room = 110 - label.size();
  const std::string safe = printable(text);
  std::string lines(label);
  std::string_view rest = safe;
  while (rest.size() > room) {
    const std::size_t space = std::min(rest.rfind(' ', room), rest.find(' ', room));
    if (space == std::string_view::npos) break;
    lines.append(rest.substr(0, space)).append("\n").append(label.size(), ' ');
    rest.remove_prefix(space + 1);
  }
  return lines.append(rest) + '\n';
}

/// The commands stay on one line, so that they can be copied.
std::string result_text(const Fault& fault, const report::Report& report, Length length) {
  constexpr std::size_t brief_bytes = 160;
  const std::string& detail = fault.verdict->detail;
  const bool is_cut = length == Length::screen && detail.size() > brief_bytes;
  std::string text =
      paragraph("     ", fmt::format("{} in {}, {}: {}{}", fault.name, name_of(fault.context->api),
                                     name_of(fault.verdict->status), is_cut ? start_of(detail, brief_bytes) : detail,
                                     is_cut ? "..." : ""));
  for (const std::string& message : fault.verdict->debug_messages) {
    text += paragraph("     driver: ", message);
    if (length == Length::screen) break;
  }
  return text + fmt::format("     repeat: {}\n", printable(repeat_command(report, *fault.context, fault.name)));
}

std::string problem_text(const Problem& problem, const report::Report& report, Length length) {
  const Cause& results = problem.results;
  std::string text = paragraph("   Affects: ", problem.affects) + paragraph("   Remedy:  ", problem.remedy.text);
  if (const Fault& first = results.front(); first.is_known_fault() && length != Length::screen) {
    const engine::KnownFault& known = *first.check->known_fault;
    text += paragraph("   Seen on: ", known.hardware) + paragraph("   Source:  ", known.source);
  }
  const std::size_t shown = std::min(results.size(), length == Length::screen     ? 1
                                                     : length == Length::problems ? 3
                                                                                  : unlimited);
  text += fmt::format("   Results: {} in {}{}\n", results.size(), api_list(apis_of(results)),
                      shown < results.size() ? ", such as" : "");
  for (std::size_t i = 0; i < shown; ++i) text += result_text(results[i], report, length);
  return text;
}

}  // namespace

std::string as_text(const Diagnosis& diagnosis, const report::Report& report, Length length) {
  std::string text = paragraph("", diagnosis.answer) + paragraph("", diagnosis.action);
  if (diagnosis.standing == Standing::claims) return text;
  text += paragraph(
      "", fmt::format("{} matched the answer computed on the CPU, and {} failed. {}",
                      counted(diagnosis.passed, "result"), diagnosis.failed, fmt::join(diagnosis.caveats, " ")));
  text = without_trailing_space(text) + '\n';
  const std::size_t most_told = length == Length::screen ? 2 : unlimited;
  const std::size_t most_named = length == Length::screen ? 8 : unlimited;
  const std::vector<Problem>& problems = diagnosis.problems;
  for (std::size_t i = 0; i < std::min(problems.size(), most_named); ++i) {
    text += (i <= most_told ? "\n" : "") + paragraph(fmt::format("{}. ", i + 1), problems[i].title + '.');
    if (i < most_told) text += problem_text(problems[i], report, length);
  }
  if (problems.size() > most_named) text += fmt::format("And {} more.\n", problems.size() - most_named);
  return text;
}

nlohmann::json as_json(const Diagnosis& diagnosis, const report::Report& report, Evidence evidence) {
  using nlohmann::json;
  json problems = json::array();
  for (const Problem& problem : diagnosis.problems) {
    json entry{{"title", problem.title},
               {"affects", problem.affects},
               {"remedy", problem.remedy.text},
               {"remedy_basis", name_of(problem.remedy.basis)},
               {"remedy_shown_by", problem.remedy.shown_by}};
    if (const Fault& first = problem.results.front(); first.is_known_fault()) {
      entry["hardware"] = first.check->known_fault->hardware;
      entry["source"] = first.check->known_fault->source;
    }
    for (const Fault& fault : problem.results) {
      json& result = entry["results"].emplace_back(json{{"api", name_of(fault.context->api)}, {"name", fault.name}});
      if (evidence == Evidence::without) continue;
      result["status"] = name_of(fault.verdict->status);
      result["detail"] = fault.verdict->detail;
      result["repeat"] = repeat_command(report, *fault.context, fault.name);
    }
    problems.push_back(std::move(entry));
  }
  return {{"standing", name_of(diagnosis.standing)},
          {"answer", diagnosis.answer},
          {"action", diagnosis.action},
          {"caveats", diagnosis.caveats},
          {"passed", diagnosis.passed},
          {"failed", diagnosis.failed},
          {"problems", std::move(problems)}};
}

}  // namespace glproof::diagnosis
