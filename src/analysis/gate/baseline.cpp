#include "analysis/gate/baseline.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "analysis/gate/pairing.hpp"
#include "analysis/store/store.hpp"
#include "core/report/json.hpp"

namespace glproof::gate {
namespace {

using Names = std::set<std::string_view>;

/// What the next baseline takes from one context of one report.
struct Share {
  Names results;
  bool keeps_claims = false;  ///< It is needed for its extensions and limits, even without results.
};

using Shares = std::map<const Source*, std::map<Api, Share>>;

Names tried_in(const Runs& runs) {
  Names names;
  for (const Run* run : runs) {
    for (const Outcome* outcome : *run->outcomes) names.insert(outcome->name);
  }
  return names;
}

void share_out(const Pairing& pairing, const Section& section, Shares& shares) {
  Names staying;
  if (!pairing.is_other_device) {
    for (const Finding& finding : section.findings) {
      if (finding.keeps_baseline) staying.insert(finding.name);
    }
    for (const Timing& timing : section.timings) {
      if (timing.change && timing.trend() != stats::Trend::faster) staying.insert(timing.name);
    }
  }
  const Names old_names = tried_in(pairing.base), new_names = tried_in(pairing.candidate);
  for (const Run* run : pairing.candidate) {
    Share& share = shares[run->source][run->api];
    std::ranges::set_difference(tried_in({run}), staying, std::inserter(share.results, share.results.end()));
    share.keeps_claims = run == pairing.candidate.front();
  }
  if (pairing.is_other_device) return;

  Names retired;
  for (const Finding& finding : section.findings) {
    if (finding.kind == Kind::glproof_changed) retired.insert(finding.name);
  }
  const auto is_claim = [&](std::string_view name) { return !old_names.contains(name) && !new_names.contains(name); };
  const bool has_lost_claim = std::ranges::any_of(staying, is_claim);
  std::set<const Claims*> kept_claims;
  for (const Run* run : pairing.base) {
    Share& share = shares[run->source][run->api];
    for (const std::string_view name : tried_in({run})) {
      if (staying.contains(name) || !(new_names.contains(name) || retired.contains(name))) share.results.insert(name);
    }
    share.keeps_claims = has_lost_claim && kept_claims.insert(run->claims).second;
  }
}

void write_share(const Source& source, const std::map<Api, Share>& shares, const std::filesystem::path& folder) {
  report::Report report = report::load(source.file);
  std::size_t dropped = 0;
  for (report::Context& context : report.contexts) {
    const auto is_unwanted = [&](const auto& entry) { return !shares.at(context.api).results.contains(entry.first); };
    dropped += std::erase_if(context.checks, is_unwanted) + std::erase_if(context.benchmarks, is_unwanted);
  }
  std::erase_if(report.contexts, [&](const report::Context& context) {
    return shares.at(context.api).results.empty() && !shares.at(context.api).keeps_claims;
  });
  report.partial = report.partial || dropped > 0;  // What it lacks now says nothing about its release.
  if (!report.contexts.empty()) report::admit(report::validate(report::encode(report)), folder, Durability::cached);
}

}  // namespace

void write_next_baseline(const RunSet& base, const RunSet& candidate, const Comparison& comparison,
                         const std::filesystem::path& folder) {
  const std::vector<Pairing> pairings = pair_up(base, candidate);
  Shares shares;
  for (const RunSet* side : {&base, &candidate}) {
    for (const Run& run : side->runs()) shares[run.source][run.api] = {};
  }
  for (std::size_t i = 0; i < pairings.size(); ++i) share_out(pairings[i], comparison.sections.at(i), shares);
  for (const auto& [source, its_shares] : shares) write_share(*source, its_shares, folder);
}

}  // namespace glproof::gate
