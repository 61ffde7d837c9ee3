#include "analysis/query/reasons.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/diagnosis/diagnosis.hpp"
#include "analysis/query/answer.hpp"
#include "core/base/text.hpp"

namespace glproof::query {
namespace {

/// A fault's remedy is that of its problem, which the rest of the report has had a say in.
Reason reason_for_fault(const std::string& name, const report::Report& report, const report::Context& context) {
  for (const diagnosis::Problem& problem : diagnosis::diagnose(report).problems) {
    for (const diagnosis::Fault& fault : problem.results) {
      if (fault.context != &context || lower_case(fault.name) != lower_case(name)) continue;
      const std::string& detail = fault.verdict->detail;
      return {fmt::format("{} is {}{}", name, name_of(fault.verdict->status), detail.empty() ? "" : ": " + detail),
              problem.remedy.text};
    }
  }
  return {name + " failed"};
}

Reason reason_for_check(const Need& need, const report::Report& report, const report::Context& context) {
  const Answers answers(report, context);
  const Answer answer = answers.check(need.subject);
  if (answer == Answer::unknown) return {need.subject + " is not in the report"};
  if (is_fault(static_cast<report::Status>(answer))) return reason_for_fault(need.subject, report, context);
  if (const std::optional<double> value = answers.measured(need.subject))
    return {fmt::format("{} measured {:.6g}", need.subject, *value)};
  Reason reason{fmt::format("{} is {}", need.subject, name_of(answer))};
  const engine::Check* check = catalog::find(lower_case(need.subject));
  if (answer != Answer::unsupported || check == nullptr) return reason;
  const auto result = context.checks.find(check->name());
  const std::string why = result != context.checks.end() ? result->second.detail
                          : answers.claims()             ? check->why_unsupported(*answers.claims())
                                                         : "";
  return {why.empty() ? reason.found : reason.found + ": " + why, check->wording.remedy};
}

}  // namespace

Reason reason_for(const Need& need, const report::Report& report, const report::Context& context) {
  if (need.kind == Need::Kind::check) return reason_for_check(need, report, context);
  if (need.kind == Need::Kind::version) return {fmt::format("the version is \"{}\"", context.version)};
  const Answers answers(report, context);
  if (need.kind == Need::Kind::limit) {
    const std::optional<double> value = answers.limit(need.subject);
    return {value ? fmt::format("{} is {}", need.subject, *value) : need.subject + " is not in the report"};
  }
  const Answer answer = answers.extension(need.subject);
  if (answer == Answer::unknown) return {"the report has no list of extensions"};
  return {need.subject + (answer == Answer::claimed ? " is claimed" : " is not listed")};
}

}  // namespace glproof::query
