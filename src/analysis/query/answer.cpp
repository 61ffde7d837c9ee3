#include "analysis/query/answer.hpp"

#include <strings.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace glproof::query {
namespace {

bool same_name(const std::string& a, const std::string& b) {
  return a.size() == b.size() && ::strcasecmp(a.c_str(), b.c_str()) == 0;
}

}  // namespace

Answer answer_of(engine::Claim claim) {
  if (claim == engine::Claim::unknown) return Answer::unknown;
  return claim == engine::Claim::claimed ? Answer::claimed : Answer::unsupported;
}

Answers::Answers(const report::Report& report, const report::Context& context) : context_(context) {
  if (is_imported(report)) {
    claims_ = spec::capabilities_of(context.api, context.version, context.glsl_version, context.extensions);
  }
}

Answer Answers::check(const std::string& name) const {
  // The catalog's names are in lower case; a user's shader keeps the case of its file.
  const std::string lower = lower_case(name);
  for (const std::string* spelling : {&name, &lower}) {
    if (const auto found = context_.checks.find(*spelling); found != context_.checks.end()) {
      return answer_of(found->second.status);
    }
    if (const auto found = context_.benchmarks.find(*spelling); found != context_.benchmarks.end()) {
      return answer_of(found->second.status);
    }
  }
  const engine::Check* feature = claims_ ? catalog::find(lower) : nullptr;
  return feature != nullptr ? answer_of(engine::claim(*feature, *claims_)) : Answer::unknown;
}

Answer Answers::extension(const std::string& name) const {
  if (!context_.extensions) return Answer::unknown;
  const bool listed = std::ranges::any_of(*context_.extensions, [&](const auto& own) { return same_name(own, name); });
  return listed ? Answer::claimed : Answer::unsupported;
}

std::optional<double> Answers::measured(const std::string& name) const {
  if (check(name) != Answer::pass) return std::nullopt;
  for (const std::string& spelling : {name, lower_case(name)}) {
    if (const auto found = context_.checks.find(spelling); found != context_.checks.end()) return found->second.value;
    if (const auto found = context_.benchmarks.find(spelling); found != context_.benchmarks.end())
      return speed_of(found->second);
  }
  return std::nullopt;
}

std::optional<double> Answers::limit(const std::string& name) const {
  const auto found = std::ranges::find_if(context_.limits, [&](const auto& own) { return same_name(own.first, name); });
  return found == context_.limits.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace glproof::query
