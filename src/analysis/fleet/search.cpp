#include "analysis/fleet/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <cmath>
#include <regex>
#include <set>

#include "analysis/query/spelling.hpp"
#include "core/base/error.hpp"
#include "core/base/glob.hpp"

namespace glproof::query {
namespace {

/// One `--feature`: a name, or a glob over the names that a context has answers for.
class FeatureFilter {
 public:
  FeatureFilter(std::string pattern, std::vector<Answer> statuses)
      : pattern_(std::move(pattern)), statuses_(std::move(statuses)) {
    for (const engine::Check& feature : catalog::checks()) {
      if (is_glob() && matches_glob(pattern_, feature.name())) in_catalog_.emplace(feature.name(), &feature);
    }
  }

  void expect_name(Spelling& spelling) const {
    if (!is_glob()) spelling.expect(is_extension() ? NameKind::extension : NameKind::check, pattern_);
  }

  /// Adds the features that have a wanted status, and returns whether there were any.
  bool select(const report::Context& context, const Answers& answers, report::ByName<Answer>& selected) const {
    bool any = false;
    const auto offer = [&](const std::string& name, Answer answer) {
      if (std::ranges::count(statuses_, answer) == 0) return;
      selected.emplace(name, answer);
      any = true;
    };
    if (!is_glob()) {
      offer(pattern_, is_extension() ? answers.extension(pattern_) : answers.check(pattern_));
      return any;
    }
    const auto offer_results = [&](const auto& results) {
      for (const auto& [name, result] : results) {
        if (!in_catalog_.contains(name) && matches_glob(pattern_, name)) offer(name, answer_of(result.status));
      }
    };
    if (answers.claims() && context.checks.empty()) {
      for (const auto& [name, feature] : in_catalog_)
        offer(name, answer_of(engine::claim(*feature, *answers.claims())));
    } else {
      for (const auto& [name, feature] : in_catalog_) offer(name, answers.check(name));
    }
    offer_results(context.checks);
    offer_results(context.benchmarks);
    for (const std::string& name : context.extensions.value_or(std::vector<std::string>{})) {
      if (matches_glob(pattern_, name)) offer(name, Answer::claimed);
    }
    return any;
  }

 private:
  [[nodiscard]] bool is_glob() const { return pattern_.find_first_of("*?[") != std::string::npos; }
  [[nodiscard]] bool is_extension() const {
    return pattern_.find('/') == std::string::npos && pattern_.find('_') != std::string::npos;
  }

  std::string pattern_;
  std::vector<Answer> statuses_;
  report::ByName<const engine::Check*> in_catalog_;
};

std::vector<FeatureFilter> feature_filters(const Search& search) {
  const auto statuses = search.statuses.empty() ? std::vector{Answer::pass, Answer::claimed} : search.statuses;
  std::vector<FeatureFilter> filters;
  for (const std::string& pattern : search.features) filters.emplace_back(pattern, statuses);
  if (filters.empty() && !search.statuses.empty()) filters.emplace_back("*/*", statuses);
  return filters;
}

bool is_wanted_device(const Search& search, const report::Report& report, const report::Context& context,
                      const identity::Identity& identity) {
  return (search.apis.empty() || std::ranges::count(search.apis, context.api) > 0) &&
         !(search.verified_only && is_imported(report)) && search.filter.takes_device(context, identity);
}

bool select_limit(const LimitFilter& filter, const Answers& answers, report::ByName<double>& selected) {
  const std::optional<double> value = answers.limit(filter.name);
  if (value) selected.emplace(filter.name, *value);
  return value && filter.bounds.hold_for(*value);
}

}  // namespace

LimitFilter parse_limit_filter(const std::string& text) {
  static const std::regex form(R"( *([\w\[\]]+) *(?:(>=|<=|==?|>|<) *(-?\d{1,20}(?:\.\d+)?) *)?)");
  std::smatch parts;
  if (text.size() > 200 || !std::regex_match(text, parts, form)) {
    throw InputError(fmt::format("--limit {:.200}: expected a form such as 'GL_MAX_TEXTURE_SIZE>=4096'", text));
  }
  LimitFilter filter{boost::to_upper_copy(parts.str(1))};
  if (!parts[2].matched) return filter;
  const std::string relation = parts[2];
  const double number = std::stod(parts[3]);
  if (relation[0] != '<') filter.bounds.at_least = relation == ">" ? std::nextafter(number, INFINITY) : number;
  if (relation[0] != '>') filter.bounds.at_most = relation == "<" ? std::nextafter(number, -INFINITY) : number;
  return filter;
}

Found search_reports(const Search& search, const report::Reader& reader) {
  const std::vector<FeatureFilter> filters = feature_filters(search);
  Spelling spelling;
  for (const FeatureFilter& filter : filters) filter.expect_name(spelling);
  for (const LimitFilter& filter : search.limits) spelling.expect(NameKind::limit, filter.name);

  Found found;
  Sieve sieve({.since = search.filter.since, .labels = search.filter.labels});
  std::set<identity::Gpu> gpus, gpus_matched;
  reader.for_each([&](const report::Opened& opened) {
    const report::Report& report = opened.report;
    spelling.learn_from(report);
    if (!sieve.takes(report)) return;
    found.dates.add(report.created);
    const std::size_t before = found.contexts.size();
    for (const report::Context& context : report.contexts) {
      Match match{opened.file,     identity::identify(report, context),
                  context.api,     context.renderer,
                  context.version, report.system.model,
                  report.source};
      const identity::Gpu& gpu = match.identity.gpu;
      gpus.insert(gpu);
      if (!is_wanted_device(search, report, context, match.identity)) continue;
      const Answers answers(report, context);
      report::ByName<Answer> features;
      const auto has_feature = [&](const auto& filter) { return filter.select(context, answers, features); };
      const auto has_limit = [&](const auto& filter) { return select_limit(filter, answers, match.limits); };
      if (!std::ranges::all_of(search.limits, has_limit) || !std::ranges::all_of(filters, has_feature)) continue;
      gpus_matched.insert(gpu);
      Features shared;
      for (const auto& feature : features) shared.push_back(&*found.features.insert(feature).first);
      match.features = &*found.feature_lists.insert(std::move(shared)).first;
      found.contexts.push_back(std::move(match));
    }
    ++found.total;
    if (found.contexts.size() > before) ++found.matched;
  });
  sieve.finish(reader);
  found.gpus_total = gpus.size();
  found.gpus_matched = gpus_matched.size();
  found.warnings = spelling.verify();
  return found;
}

}  // namespace glproof::query
