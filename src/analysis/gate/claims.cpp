#include "analysis/gate/claims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace glproof::gate {
namespace {

/// A limit or a version.
struct Amount {
  double merit;  ///< More is better.
  std::string text;
};

std::map<std::string, Amount> amounts_of(const Claims& claims) {
  std::map<std::string, Amount> amounts;
  for (const auto& [name, value] : claims.limits) {
    const bool less_is_better =
        name.starts_with("GL_MIN_") || name.ends_with("_ALIGNMENT") || name.ends_with("_GRANULARITY");
    amounts[name] = {less_is_better ? -value : value, fmt::format("{:.10g}", value)};
  }
  for (const auto& [name, text] :
       {std::pair{"GL_VERSION", claims.version}, {"GL_SHADING_LANGUAGE_VERSION", claims.glsl_version}}) {
    const spec::Version version = spec::parse_version(text);
    // GLSL's 1.0 and 1.00, or 4.6 and 4.60, are one version.
    const int tenths = version.minor >= 10 ? version.minor / 10 : version.minor;
    if (version != spec::Version{})
      amounts[name] = {10.0 * version.major + tenths, fmt::format("{}.{}", version.major, version.minor)};
  }
  return amounts;
}

std::vector<const Claims*> distinct_claims(const Runs& runs) {
  std::vector<const Claims*> all;
  std::set<const Claims*> seen;
  for (const Run* run : runs) {
    if (seen.insert(run->claims).second) all.push_back(run->claims);
  }
  return all;
}

/// The most that any run of the baseline offered.
struct Offer {
  std::set<std::string> extensions;
  std::map<std::string, Amount> amounts;
};

Offer best_offer(const Runs& runs) {
  Offer offer;
  for (const Claims* claims : distinct_claims(runs)) {
    if (claims->extensions) offer.extensions.insert(claims->extensions->begin(), claims->extensions->end());
    for (const auto& [name, amount] : amounts_of(*claims)) {
      Amount& best = offer.amounts.try_emplace(name, amount).first->second;
      if (amount.merit > best.merit) best = amount;
    }
  }
  return offer;
}

}  // namespace

void compare_claims(const Pairing& pairing, Excuses& excuses, Section& section) {
  if (pairing.is_other_device || pairing.base.empty()) return;
  const Offer offer = best_offer(pairing.base);
  // Another release, or another tool, asks the driver for other limits.
  const auto is_import = [](const Run* run) { return !run->source->release; };
  const bool asked_alike = !releases_differ(pairing.base, pairing.candidate) &&
                           std::ranges::none_of(pairing.base, is_import) &&
                           std::ranges::none_of(pairing.candidate, is_import);
  std::set<std::string> looked_for, lost;
  const auto add_loss = [&](const std::string& name, std::string before, std::string after, std::string_view outcome) {
    if (!lost.insert(name).second) return;
    const bool is_known = excuses.cover(section.api, name, outcome);
    section.findings.push_back(
        {is_known ? Kind::known : Kind::regressed, !is_known, name, std::move(before), std::move(after), "", is_known});
  };
  for (const Claims* claims : distinct_claims(pairing.candidate)) {
    for (const std::string& name : offer.extensions) {
      if (!claims->extensions) break;
      looked_for.insert(name);
      if (!std::ranges::binary_search(*claims->extensions, name))
        add_loss(name, "listed", std::string(missing), missing);
    }
    const std::map<std::string, Amount> amounts = amounts_of(*claims);
    for (const auto& [name, before] : offer.amounts) {
      const auto after = amounts.find(name);
      if (after == amounts.end() && !asked_alike) continue;
      looked_for.insert(name);
      if (after == amounts.end()) {
        add_loss(name, before.text, std::string(missing), missing);
      } else if (after->second.merit < before.merit) {
        add_loss(name, before.text, after->second.text, reduced);
      }
    }
  }
  section.claims = looked_for.size();
}

}  // namespace glproof::gate
