#include "analysis/gate/pairing.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace glproof::gate {
namespace {

/// What stays the same from the baseline to the new side, whatever happens to the driver.
struct Slot {
  Api api;
  identity::Gpu gpu;
  std::string variant;
  auto operator<=>(const Slot&) const = default;
};

using Slots = std::map<Slot, Runs>;

Slots by_slot(const RunSet& side) {
  Slots slots;
  for (const Run& run : side.runs()) slots[{run.api, run.identity.gpu, run.identity.variant}].push_back(&run);
  return slots;
}

std::vector<Slot> unmatched(const Slots& side, const Slots& other, Api api) {
  std::vector<Slot> slots;
  for (const auto& [slot, runs] : side) {
    if (slot.api == api && !other.contains(slot)) slots.push_back(slot);
  }
  return slots;
}

bool has_api(const Slots& side, Api api) {
  return std::ranges::any_of(side, [&](const auto& entry) { return entry.first.api == api; });
}

/// The reports from the slot's device that made other contexts but not this one. With `release`, only that driver's.
std::vector<const Source*> lacking(const Slots& side, const Slot& slot, const std::string* release = nullptr) {
  std::set<const Source*> seen;
  if (const auto own = side.find(slot); own != side.end()) {
    for (const Run* run : own->second) seen.insert(run->source);
  }
  std::vector<const Source*> sources;
  for (const auto& [other, runs] : side) {
    if (other.gpu != slot.gpu || other.variant != slot.variant) continue;
    for (const Run* run : runs) {
      const bool is_same_driver = release == nullptr || run->identity.driver.release == *release;
      if (is_same_driver && seen.insert(run->source).second) sources.push_back(run->source);
    }
  }
  return sources;
}

std::map<identity::Driver, Runs> by_driver(const Runs& runs) {
  std::map<identity::Driver, Runs> drivers;
  for (const Run* run : runs) drivers[run->identity.driver].push_back(run);
  return drivers;
}

/// A driver that is on both sides is compared with itself, and any other with those that are gone.
void pair_drivers(const Runs& base, const Slots& after, const Slot& slot, std::vector<Pairing>& pairings) {
  const auto old_drivers = by_driver(base), new_drivers = by_driver(after.at(slot));
  Runs replaced, comparable;
  for (const auto& [driver, runs] : old_drivers) {
    if (!new_drivers.contains(driver)) {
      const auto is_same_release = [&release = driver.release](const auto& other) {
        return other.first.release == release;
      };
      std::vector<const Source*> sources = lacking(after, slot, &driver.release);
      // This driver is still there, and has lost the API.
      if (!sources.empty() && std::ranges::none_of(new_drivers, is_same_release)) {
        pairings.push_back({runs, {}, std::move(sources)});
        continue;
      }
      replaced.insert(replaced.end(), runs.begin(), runs.end());
    }
    comparable.insert(comparable.end(), runs.begin(), runs.end());
  }
  for (const auto& [driver, runs] : new_drivers) {
    const auto same = old_drivers.find(driver);
    Runs rivals = replaced.empty() ? base : replaced;
    if (same != old_drivers.end()) rivals = new_drivers.size() == 1 ? comparable : same->second;
    pairings.push_back({std::move(rivals), runs, lacking(after, slot, &driver.release)});
  }
}

void pair_the_rest(const Slots& before, const Slots& after, const RunSet& candidate, Api api,
                   std::vector<Pairing>& pairings) {
  const std::vector<Slot> gone = unmatched(before, after, api), come = unmatched(after, before, api);
  if (gone.size() == 1 && come.size() == 1) {
    // Another variant alone is the user's own choice of what to compare.
    return pairings.push_back(
        {before.at(gone[0]), after.at(come[0]), lacking(after, come[0]), gone[0].gpu != come[0].gpu});
  }
  for (const Slot& slot : gone) {
    Pairing pairing{.base = before.at(slot), .without_context = lacking(after, slot)};
    pairing.is_other_device = pairing.without_context.empty() && has_api(after, api);
    // No run has this context, which is a regression if one of them was asked for it.
    if (pairing.without_context.empty() && !pairing.is_other_device) {
      for (const Source& source : candidate.sources()) pairing.without_context.push_back(&source);
    }
    pairings.push_back(std::move(pairing));
  }
  for (const Slot& slot : come) {
    pairings.push_back(
        {.candidate = after.at(slot), .is_other_device = has_api(before, api) && lacking(before, slot).empty()});
  }
}

std::string device_name(const Runs& runs) {
  if (runs.empty()) return std::string(missing);
  const identity::Gpu& gpu = runs.front()->identity.gpu;
  return gpu.name + " (" + gpu.vendor + ')';
}

bool is_software(const Runs& runs) { return !runs.empty() && runs.front()->identity.gpu.is_software(); }

}  // namespace

std::vector<Pairing> pair_up(const RunSet& base, const RunSet& candidate) {
  const Slots before = by_slot(base), after = by_slot(candidate);
  std::vector<Pairing> pairings;
  for (const auto& [slot, runs] : before) {
    if (after.contains(slot)) pair_drivers(runs, after, slot, pairings);
  }
  for (const Api api : all_apis) pair_the_rest(before, after, candidate, api, pairings);
  return pairings;
}

Section section_for(const Pairing& pairing, const Policy& policy) {
  const auto driver = [](const Runs& runs) { return runs.empty() ? "" : runs.front()->claims->version; };
  const identity::Identity& who = pairing.any_run().identity;
  Section section{pairing.any_run().api, who.gpu.name + (who.variant.empty() ? "" : ", " + who.variant),
                  driver(pairing.base), driver(pairing.candidate)};
  if (!pairing.is_other_device) return section;
  const bool fell_back = is_software(pairing.candidate) && !is_software(pairing.base);
  const bool allowed = fell_back ? policy.allow_software : policy.allow_device_change;
  const std::string flag = fell_back ? "--allow-software" : "--allow-device-change";
  section.findings.push_back({fell_back ? Kind::software_fallback : Kind::device_changed, !allowed, "device",
                              device_name(pairing.base), device_name(pairing.candidate),
                              (allowed ? "allowed by " : "if this is intended, give ") + flag});
  return section;
}

}  // namespace glproof::gate
