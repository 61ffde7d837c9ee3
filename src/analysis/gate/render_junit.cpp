#include <fmt/format.h>

#include <algorithm>

#include "analysis/gate/render.hpp"
#include "analysis/gate/wording.hpp"
#include "core/base/text.hpp"

namespace glproof::gate {
namespace {

std::string xml_text(std::string_view raw) {
  std::string text;
  for (const char letter : printable(raw)) {
    text += std::string_view("<>&\"").find(letter) == std::string_view::npos ? std::string(1, letter)
                                                                             : fmt::format("&#{};", int{letter});
    // XML has no way to write U+FFFE and U+FFFF; they become U+FFFD.
    if (text.ends_with("\xef\xbf\xbe") || text.ends_with("\xef\xbf\xbf")) text.back() = '\xbd';
  }
  return text;
}

enum class CaseResult { passed, failed, skipped };

struct TestCase {
  std::string name, message;
  CaseResult result;
};

/// A row of a table as one line: "verdict: same; base: 2 M/s; ...".
std::string message_of(const TextRow& headings, const TextRow& row) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!row[i].empty()) parts.push_back(headings[i] + ": " + row[i]);
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

bool is_open(const Finding& finding) { return finding.kind != Kind::fixed; }
bool is_open(const Timing& timing) { return timing.trend() == stats::Trend::inconclusive; }

void add_cases(std::vector<TestCase>& cases, const auto& items, const std::string& prefix) {
  const std::vector<TextRow> rows = table_of(items);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const CaseResult unfailed = is_open(items[i]) ? CaseResult::skipped : CaseResult::passed;
    cases.push_back({prefix + items[i].name, message_of(rows.front(), rows[i + 1]),
                     items[i].fails ? CaseResult::failed : unfailed});
  }
}

std::vector<TestCase> cases_of(const Section& section) {
  std::vector<TestCase> cases{{"verdicts", fmt::format("{} compared", section.verdicts), CaseResult::passed}};
  add_cases(cases, section.findings, "");
  add_cases(cases, section.timings, "speed of ");
  return cases;
}

std::string test_suite(const std::string& name, const std::vector<TestCase>& cases) {
  const std::string suite = xml_text(name);
  std::string xml = fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\">\n",
                                suite, cases.size(), std::ranges::count(cases, CaseResult::failed, &TestCase::result),
                                std::ranges::count(cases, CaseResult::skipped, &TestCase::result));
  for (const TestCase& each : cases) {
    const std::string message = xml_text(each.message);
    // GitLab shows the element's text, and others its attribute.
    const std::string body = each.result == CaseResult::passed
                                 ? fmt::format("<system-out>{}</system-out>", message)
                                 : fmt::format("<{0} message=\"{1}\">{1}</{0}>",
                                               each.result == CaseResult::failed ? "failure" : "skipped", message);
    xml += fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", suite, xml_text(each.name), body);
  }
  return xml + "  </testsuite>\n";
}

}  // namespace

std::string as_junit(const Comparison& comparison) {
  // A service that reads only this file must not show green for a gate that could not decide.
  const CaseResult undecided = comparison.allows_undecided ? CaseResult::skipped : CaseResult::failed;
  std::vector<TestCase> doubts;
  for (const std::string& doubt : comparison.doubts) {
    if (comparison.decision() == Decision::undecided)
      doubts.push_back({fmt::format("undecided {}", doubts.size() + 1), doubt, undecided});
  }
  std::string xml =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"glproof\" failures=\"{}\">\n",
                  comparison.failures() + std::ranges::count(doubts, CaseResult::failed, &TestCase::result));
  for (const Section& section : comparison.sections) {
    if (has_news(section))
      xml += test_suite(fmt::format("{} on {}", name_of(section.api), section.device), cases_of(section));
  }
  if (!doubts.empty()) xml += test_suite("the gate", doubts);
  return xml + "</testsuites>\n";
}

}  // namespace glproof::gate
