#include "analysis/gate/pairing.hpp"

#include <algorithm>
#include <set>

namespace glproof::gate {
namespace {

using Targets = std::map<Target, Runs>;

std::vector<Target> unmatched(const Targets& side, const Targets& other, Api api) {
  std::vector<Target> targets;
  for (const auto& [target, runs] : side) {
    if (target.api == api && !other.contains(target)) targets.push_back(target);
  }
  return targets;
}

bool has_api(const Targets& side, Api api) {
  return std::ranges::any_of(side, [&](const auto& entry) { return entry.first.api == api; });
}

bool is_software(const Runs& runs) { return runs.front().context->software; }

/// The runs of `target`, and those on its device that made other contexts but not this one.
Runs runs_on_device(const Targets& side, const Target& target) {
  Runs runs = side.contains(target) ? side.at(target) : Runs{};
  std::set<const report::Report*> seen;
  for (const Run& run : runs) seen.insert(run.report);
  for (const auto& [other, others_runs] : side) {
    if (other.device != target.device) continue;
    for (const Run& run : others_runs) {
      if (seen.insert(run.report).second) runs.push_back({run.report, nullptr});
    }
  }
  return runs;
}

Pairing pairing_of(const Target& target, Runs base, Runs candidate) {
  const auto driver = [](const Runs& runs) {
    return runs.empty() || runs.front().context == nullptr ? "" : runs.front().context->version;
  };
  Section section{target.api, target.device.renderer, driver(base), driver(candidate)};
  return {std::move(base), std::move(candidate), std::move(section)};
}

std::string full_name(const report::Device& device) { return device.renderer + " by " + device.vendor; }

Finding change_of_device(std::string before, std::string after, bool fell_back, const Policy& policy) {
  const bool allowed = fell_back ? policy.allow_software : policy.allow_device_change;
  const std::string flag = fell_back ? "--allow-software" : "--allow-device-change";
  return {fell_back ? Kind::software_fallback : Kind::device_changed,
          !allowed,
          "device",
          std::move(before),
          std::move(after),
          (allowed ? "allowed by " : "if this is intended, give ") + flag};
}

}  // namespace

std::vector<Pairing> pair_up(std::span<const report::Report> base, std::span<const report::Report> candidate,
                             const Policy& policy) {
  const Targets before = by_target(base), after = by_target(candidate);
  std::vector<Pairing> pairings;
  const auto add = [&](const Target& target, Runs base_runs, Runs new_runs) -> std::vector<Finding>& {
    return pairings.emplace_back(pairing_of(target, std::move(base_runs), std::move(new_runs))).section.findings;
  };

  for (const auto& [target, runs] : before) {
    if (after.contains(target)) add(target, runs, runs_on_device(after, target));
  }
  for (const Api api : all_apis) {
    const std::vector<Target> gone = unmatched(before, after, api), come = unmatched(after, before, api);
    if (gone.size() == 1 && come.size() == 1) {
      const bool fell_back = is_software(after.at(come[0])) && !is_software(before.at(gone[0]));
      add(come[0], before.at(gone[0]), runs_on_device(after, come[0]))
          .push_back(change_of_device(full_name(gone[0].device), full_name(come[0].device), fell_back, policy));
      continue;
    }
    for (const Target& target : gone) {
      Runs lacking = runs_on_device(after, target);
      if (lacking.empty() && has_api(after, api)) {
        add(target, before.at(target), {})
            .push_back(change_of_device(full_name(target.device), "missing", false, policy));
        continue;
      }
      // No run has this context, which is a regression if one of them was asked for it.
      if (lacking.empty()) {
        for (const report::Report& run : candidate) lacking.push_back({&run, nullptr});
      }
      add(target, before.at(target), lacking);
    }
    for (const Target& target : come) {
      std::vector<Finding>& findings = add(target, {}, after.at(target));
      if (!has_api(before, api) || !runs_on_device(before, target).empty()) continue;
      findings.push_back(change_of_device("missing", full_name(target.device), is_software(after.at(target)), policy));
    }
  }
  return pairings;
}

}  // namespace glproof::gate
