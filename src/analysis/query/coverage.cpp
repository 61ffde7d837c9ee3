#include "analysis/query/coverage.hpp"

#include <algorithm>

#include "analysis/query/answer.hpp"
#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"
#include "core/spec/webgl.hpp"

namespace glproof::query {
namespace {

class Judge {
 public:
  Judge(const report::Report& report, const report::Context& context, Trust trust)
      : report_(report),
        context_(context),
        answers_(report, context),
        claim_(trust == Trust::claims ? Outcome::claimed : Outcome::unknown),
        statement_(is_imported(report) ? claim_ : Outcome::verified) {}

  Outcome judge(const Need& need, std::vector<Choice>& choices) const {
    switch (need.kind) {
      case Need::Kind::check:
        return judge_check(need);
      case Need::Kind::version:
        return judge_version(need);
      case Need::Kind::extension:
        return outcome_of(answers_.extension(own_name_of(need.subject)), statement_);
      case Need::Kind::limit:
        return judge_limit(need);
      case Need::Kind::all_of:
        return judge_all_of(need, choices);
      case Need::Kind::first_of:
        return judge_first_of(need, choices);
    }
    return Outcome::unknown;
  }

  /// Adds one for each need without parts, at or below this one, that keeps it from being met.
  void gather_reasons(const Need& need, std::vector<Reason>& reasons) const {
    std::vector<Choice> ignored;
    if (is_met(judge(need, ignored))) return;
    for (const Need& part : need.parts) gather_reasons(part, reasons);
    if (!need.parts.empty()) return;
    const std::string subject = need.kind == Need::Kind::extension ? own_name_of(need.subject) : need.subject;
    reasons.push_back(reason_for({.kind = need.kind, .subject = subject}, report_, context_));
  }

 private:
  static Outcome outcome_of(Answer answer, Outcome if_claimed) {
    if (answer == Answer::pass) return Outcome::verified;
    if (answer == Answer::claimed) return if_claimed;
    const bool is_open = answer == Answer::unknown || answer == Answer::skipped || answer == Answer::unverified;
    return is_open ? Outcome::unknown : Outcome::unmet;
  }

  /// In WebGL, a need for an ES extension is met by its counterpart.
  [[nodiscard]] std::string own_name_of(const std::string& extension) const {
    const bool may_differ = is_web(context_.api) && extension.starts_with("GL_");
    const std::string_view counterpart = may_differ ? spec::webgl_counterpart(extension.substr(3), context_.api) : "";
    return counterpart.empty() ? extension : std::string(counterpart);
  }

  [[nodiscard]] Outcome judge_check(const Need& need) const {
    const Answer answer = answers_.check(need.subject);
    // The user's shader that compiled or ran does meet the need, though nothing was there to verify it by.
    const bool has_only_run = answer == Answer::unverified && report::is_users_shader(lower_case(need.subject));
    const Outcome outcome = has_only_run ? claim_ : outcome_of(answer, claim_);
    if (!need.bounds.are_given() || !is_met(outcome)) return outcome;
    const std::optional<double> value = answers_.measured(need.subject);
    if (!value) return Outcome::unknown;
    return need.bounds.hold_for(*value) ? outcome : Outcome::unmet;
  }

  [[nodiscard]] Outcome judge_version(const Need& need) const {
    const spec::Version version = spec::parse_version(context_.version);
    if (version == spec::Version{}) return Outcome::unknown;
    return version >= spec::parse_version(need.subject) ? statement_ : Outcome::unmet;
  }

  [[nodiscard]] Outcome judge_limit(const Need& need) const {
    const std::optional<double> value = answers_.limit(need.subject);
    if (!value) return Outcome::unknown;
    return need.bounds.hold_for(*value) ? statement_ : Outcome::unmet;
  }

  Outcome judge_all_of(const Need& need, std::vector<Choice>& choices) const {
    Outcome worst = Outcome::verified;
    for (const Need& part : need.parts) worst = std::min(worst, judge(part, choices));
    return worst;
  }

  Outcome judge_first_of(const Need& need, std::vector<Choice>& choices) const {
    Outcome so_far = Outcome::unmet;
    for (std::size_t i = 0; i < need.parts.size(); ++i) {
      std::vector<Choice> inner;
      const Outcome outcome = judge(need.parts[i], inner);
      if (is_met(outcome)) {
        choices.push_back({&need, i, so_far == Outcome::unknown});
        choices.insert(choices.end(), inner.begin(), inner.end());
        return outcome;
      }
      so_far = std::max(so_far, outcome);
    }
    return so_far;
  }

  const report::Report& report_;
  const report::Context& context_;
  Answers answers_;
  Outcome claim_;
  Outcome statement_;  ///< An extension or a limit need asks what the driver says, and glproof's own run heard it.
};

/// Orders a report's contexts: the best outcome, then the fewest unmet needs, then the earliest alternatives.
auto merit(const Judgement& judgement) {
  std::ptrdiff_t fallbacks = 0;
  for (const Choice& choice : judgement.choices) fallbacks += static_cast<std::ptrdiff_t>(choice.taken);
  return std::tuple(judgement.outcome, -std::ranges::count(judgement.needs, Outcome::unmet), -fallbacks);
}

Judgement judge_report(const Requirements& requirements, const report::Report& report, Trust trust) {
  const std::vector<Api>& apis = requirements.apis;
  std::optional<Judgement> best;
  for (const report::Context& context : report.contexts) {
    if (!apis.empty() && std::ranges::count(apis, context.api) == 0) continue;
    const Judge judge(report, context, trust);
    Judgement judgement{.api = context.api};
    for (const Need& need : requirements.needs) judgement.needs.push_back(judge.judge(need, judgement.choices));
    judgement.outcome = std::ranges::min(judgement.needs);
    if (!best || merit(judgement) > merit(*best)) best = std::move(judgement);
  }
  if (best) return *best;
  // A report that is silent about an API does not show that the device lacks it.
  const auto was_refused = [&](Api api) { return report.missing_contexts.contains(name_of(api)); };
  return {.outcome = !apis.empty() && std::ranges::all_of(apis, was_refused) ? Outcome::unmet : Outcome::unknown};
}

void expect_names(const std::vector<Need>& needs, Spelling& spelling) {
  for (const Need& need : needs) {
    if (const auto kind = from_name<NameKind>(name_of(need.kind))) spelling.expect(*kind, need.subject);
    expect_names(need.parts, spelling);
  }
}

}  // namespace

std::size_t Coverage::count(Outcome outcome) const { return std::ranges::count(reports, outcome, &Judgement::outcome); }

CoverageMeter::CoverageMeter(const Requirements& requirements, Trust trust) : coverage_{requirements}, trust_(trust) {
  expect_names(requirements.needs, spelling_);
}

void CoverageMeter::add(const report::Report& report, std::string file) {
  spelling_.learn_from(report);
  Judgement& judgement = coverage_.reports.emplace_back(judge_report(coverage_.requirements, report, trust_));
  judgement.file = std::move(file);
  judgement.model = report.system.model;
  judgement.identity =
      report.contexts.empty() ? identity::identify(report, {}) : identity::identify(report, report.contexts.front());
  if (!is_met(judgement.outcome)) judgement.choices.clear();
  coverage_.dates.add(report.created);
  if (coverage_.reports.size() > 1 || !judgement.api) return;
  const Judge judge(report, *std::ranges::find(report.contexts, *judgement.api, &report::Context::api), trust_);
  for (const Need& need : coverage_.requirements.needs) judge.gather_reasons(need, coverage_.reasons.emplace_back());
}

Coverage CoverageMeter::finish() {
  coverage_.warnings = spelling_.verify();
  return std::move(coverage_);
}

Coverage coverage_of(const Requirements& requirements, const report::Report& report) {
  CoverageMeter meter(requirements, Trust::claims);
  meter.add(report);
  return meter.finish();
}

}  // namespace glproof::query
