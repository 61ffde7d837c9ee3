#include "analysis/diagnosis/causes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <map>
#include <set>
#include <unordered_map>

#include "analysis/diagnosis/dependencies.hpp"
#include "analysis/diagnosis/labels.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::diagnosis {
namespace {

/// Whether an axis says what is tested, rather than in which variant. `sin` is one subject in every type and stage.
bool names_subject(const Fault& fault, const engine::Id::Axis& axis) {
  return &axis == fault.id.axes().data() ||
         (fault.check != nullptr &&
          (axis.name == "format" || axis.name == "function" || axis.name == "operation" || axis.name == "topic"));
}

std::string kind_key(const Fault& fault) {
  return fmt::format("{}\n{}\n", fault.id.family(), static_cast<int>(fault.symptom()));
}

// Each of these keys is equal for faults that belong together, and empty where it says nothing about a fault.

std::string subject_key(const Fault& fault) {
  std::string key = kind_key(fault);
  for (const engine::Id::Axis& axis : fault.id.axes()) {
    if (names_subject(fault, axis)) key.append(axis.name == "format" ? format_class(axis.value) : axis.value) += '\n';
  }
  return key;
}

std::string effect_key(const Fault& fault) {
  if (fault.check == nullptr || fault.is_known_fault() || fault.check->wording.affects.empty()) return "";
  return kind_key(fault) + fault.check->wording.affects;
}

std::string narrow_effect_key(const Fault& fault) {
  const std::string key = effect_key(fault);
  return key.empty() ? ""
                     : fmt::format("{}\n{}\n{}", key, format_class(fault.id.axis("format")), fault.id.axis("function"));
}

/// An error code alone is too common to tell anything, but the driver's own words name the call and the argument.
std::string message_key(const Fault& fault) {
  const std::vector<std::string>& messages = fault.verdict->debug_messages;
  if (fault.symptom() != Symptom::refused || messages.empty() || fault.is_known_fault()) return "";
  return fault.verdict->observed + '\n' + messages.front();
}

/// Equal for the checks of one context that differ only on one axis.
std::string line_key(Api api, const engine::Id& id, const engine::Id::Axis& along) {
  std::string key = fmt::format("{}\n{}\n", name_of(api), id.family());
  for (const engine::Id::Axis& axis : id.axes())
    key.append(axis.name).append(&axis == &along ? "" : "=" + axis.value) += '\n';
  return key;
}

class Grouping {
 public:
  explicit Grouping(std::vector<Fault> faults) : faults_(std::move(faults)), sets_(faults_.size()) {
    join_consequences();
    join_equal([](const Fault& fault) { return fault.name; });
    join_equal(subject_key);
    join_equal(narrow_effect_key);
    join_equal(message_key);
    join_failing_lines();
    join_widespread_effects();
  }

  std::vector<Cause> causes() && {
    std::map<std::size_t, Cause> by_set;
    for (const bool takes_consequences : {false, true}) {
      for (std::size_t i = 0; i < faults_.size(); ++i) {
        if (faults_[i].is_consequence == takes_consequences) by_set[sets_.find_set(i)].push_back(faults_[i]);
      }
    }
    std::vector<Cause> all;
    all.reserve(by_set.size());
    for (auto& entry : by_set) all.push_back(std::move(entry.second));
    return all;
  }

 private:
  using Places = std::vector<std::size_t>;

  void join(const Places& places) {
    for (const std::size_t place : places) sets_.union_set(places.front(), place);
  }

  /// Consequences have no say, or they would join causes that merely break the same things.
  std::map<std::string, Places> roots_by(const auto& key_of) const {
    std::map<std::string, Places> places;
    for (std::size_t i = 0; i < faults_.size(); ++i) {
      if (!faults_[i].is_consequence) places[key_of(faults_[i])].push_back(i);
    }
    places.erase("");
    return places;
  }

  void join_equal(const auto& key_of) {
    for (const auto& entry : roots_by(key_of)) join(entry.second);
  }

  void join_consequences() {
    std::map<std::pair<const report::Context*, std::string_view>, std::size_t> places;
    for (std::size_t i = 0; i < faults_.size(); ++i) places[{faults_[i].context, faults_[i].name}] = i;
    for (std::size_t i = 0; i < faults_.size(); ++i) {
      for (const std::string& name : prerequisites_of(faults_[i].id)) {
        const auto found = places.find({faults_[i].context, name});
        if (found == places.end()) continue;
        faults_[i].is_consequence = true;
        sets_.union_set(i, found->second);
        break;
      }
    }
  }

  /// Where two thirds of the checks along an axis fail alike, the cause does not lie on that axis.
  void join_failing_lines() {
    struct Line {
      std::size_t passes = 0;
      std::map<Symptom, Places> failures;
    };
    std::unordered_map<std::string, Line> lines;
    std::map<const report::Context*, std::set<std::string_view>> failing_families;
    for (std::size_t i = 0; i < faults_.size(); ++i) {
      const Fault& fault = faults_[i];
      if (fault.check == nullptr || fault.is_consequence || fault.is_known_fault()) continue;
      failing_families[fault.context].insert(fault.id.family());
      for (const engine::Id::Axis& axis : fault.id.axes())
        lines[line_key(fault.context->api, fault.id, axis)].failures[fault.symptom()].push_back(i);
    }
    for (const auto& [context, names] : failing_families) {
      for (const auto& [name, result] : context->checks) {
        const engine::Check* check = result.status == report::Status::pass ? catalog::find(name) : nullptr;
        if (check == nullptr || !names.contains(check->id.family())) continue;
        for (const engine::Id::Axis& axis : check->id.axes()) {
          if (const auto line = lines.find(line_key(context->api, check->id, axis)); line != lines.end())
            ++line->second.passes;
        }
      }
    }
    for (const auto& [key, line] : lines) {
      for (const auto& [symptom, places] : line.failures) {
        if (places.size() >= 2 * line.passes) join(places);
      }
    }
  }

  /// One effect on several unrelated formats or functions is more likely one cause than several.
  void join_widespread_effects() {
    constexpr std::size_t several = 3;
    for (const auto& [key, places] : roots_by(effect_key)) {
      std::set<std::size_t> sets;
      for (const std::size_t place : places) sets.insert(sets_.find_set(place));
      if (sets.size() >= several) join(places);
    }
  }

  std::vector<Fault> faults_;
  boost::disjoint_sets_with_storage<> sets_;
};

}  // namespace

std::vector<Cause> group_by_cause(std::vector<Fault> faults) {
  if (faults.empty()) return {};
  std::vector<Cause> causes = Grouping(std::move(faults)).causes();
  std::ranges::sort(causes, {}, [](const Cause& cause) {
    const Fault& first = cause.front();
    return std::tuple(first.symptom() < Symptom::hang, -std::ssize(cause), std::string_view(first.name),
                      first.context->api);
  });
  return causes;
}

}  // namespace glproof::diagnosis
