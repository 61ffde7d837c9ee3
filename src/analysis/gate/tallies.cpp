#include "analysis/gate/tallies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/glob.hpp"
#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"

namespace glproof::gate {
namespace {

using report::Status;

/// Runs that were asked the same and answered the same, which most repeated runs do.
struct Alike {
  const Source* source;
  const std::vector<const Outcome*>* outcomes;  ///< Null without a context.
  std::size_t count = 1;
};

std::vector<Alike> gather(const Runs& runs) {
  std::vector<Alike> groups;
  for (const Run* run : runs) {
    const auto same = std::ranges::find_if(groups, [&](const Alike& group) {
      return group.outcomes == run->outcomes && group.source->selection == run->source->selection &&
             group.source->release == run->source->release && group.source->is_partial == run->source->is_partial;
    });
    if (same == groups.end()) {
      groups.push_back({run->source, run->outcomes});
    } else {
      ++same->count;
    }
  }
  return groups;
}

void add_outcome(Tally& tally, const Outcome& outcome, const Alike& runs) {
  if (tally.runs == 0 || runs.source->release < tally.release) tally.release = runs.source->release;
  tally.runs += runs.count;
  if (is_fault(outcome.status)) (outcome.status == Status::broken ? tally.wrong : tally.deaths) += runs.count;
  if (has_run(outcome.status)) {
    tally.passes += runs.count;
    tally.success = name_of(outcome.status);
  } else {
    tally.failures.try_emplace(name_of(outcome.status), outcome.detail);
  }
}

/// The smallest selection that is known to hold a benchmark.
enum class Reach { default_sweep, full_sweep, named_size };

Reach reach_of(const Source& source, std::string_view name) {
  if (!source.selection) return Reach::default_sweep;
  const std::string_view size = name.substr(name.rfind('/') + 1);
  const bool named = std::ranges::any_of(source.selection->filters, [&](const std::string& filter) {
    return lower_case(filter).ends_with(size) && matches_glob(filter, name);
  });
  if (named) return Reach::named_size;
  return source.selection->full ? Reach::full_sweep : Reach::default_sweep;
}

bool asks_for(const Source& source, Api api, std::string_view name, Half half, Reach reach) {
  if (!source.selection) return true;
  const report::Selection& asked = *source.selection;
  if (report::is_users_shader(name) && asked.filters.empty()) return false;
  const auto selects = [&](const std::string& filter) { return matches_glob(filter, name); };
  return (half == Half::checks ? asked.checks : asked.benchmarks && reach_of(source, name) >= reach) &&
         (asked.apis.empty() || std::ranges::count(asked.apis, api) > 0) &&
         (asked.filters.empty() || std::ranges::any_of(asked.filters, selects));
}

std::string why_missing(const Source& source, Api api) {
  if (source.is_partial) return "the run was interrupted";
  const auto reason = source.missing_contexts.find(name_of(api));
  return reason == source.missing_contexts.end() ? "" : reason->second;
}

/// Adds up the runs, and then finds what each was asked for and lacks.
class Counter {
 public:
  explicit Counter(Api api) : api_(api) {}

  void count(const Alike& runs, Tally Record::*side) {
    for (const Outcome* outcome : *runs.outcomes) {
      const bool says_nothing = outcome->status == Status::skipped || outcome->status == Status::claimed;
      if (says_nothing && side == &Record::base) continue;
      Record& record = records_[outcome->name];
      record.half = outcome->half;
      add_outcome(record.*side, *outcome, runs);
      if (outcome->half == Half::checks || (side == &Record::candidate && record.base.runs > 0)) continue;
      Reach& reach = reaches_.try_emplace(outcome->name, Reach::named_size).first->second;
      reach = std::min(reach, reach_of(*runs.source, outcome->name));
    }
  }

  void find_lacking(const Alike& runs, Tally Record::*side) {
    std::set<std::string_view> held;
    if (runs.outcomes != nullptr) {
      for (const Outcome* outcome : *runs.outcomes) held.insert(outcome->name);
    }
    const Source& source = *runs.source;
    for (auto& [name, record] : records_) {
      const Tally& other = side == &Record::base ? record.candidate : record.base;
      const Reach reach = record.half == Half::checks ? Reach::default_sweep : reaches_.at(name);
      if (other.runs == 0 || held.contains(name) || !asks_for(source, api_, name, record.half, reach)) continue;
      // A whole run lists every result that its release has, whatever the driver makes of it.
      if (runs.outcomes != nullptr && !source.is_partial && source.release && other.release &&
          source.release != other.release) {
        record.is_in_one_release = true;
      }
      if (side == &Record::candidate && record.base.passes > 0 && source.is_whole) {
        record.candidate.runs += runs.count;
        record.candidate.failures.try_emplace(missing, why_missing(source, api_));
      }
    }
  }

  std::map<std::string_view, Record> records() && { return std::move(records_); }

 private:
  Api api_;
  std::map<std::string_view, Record> records_;
  std::map<std::string_view, Reach> reaches_;
};

}  // namespace

std::string Tally::outcomes() const {
  if (failures.empty()) return runs == 0 ? "untried" : std::string(success);
  std::vector<std::string_view> names;
  names.reserve(failures.size());
  for (const auto& failure : failures) names.push_back(failure.first);
  return fmt::format("{}{}", fmt::join(names, " or "),
                     passes == 0 ? "" : fmt::format(" in {} of {} runs", runs - passes, runs));
}

std::map<std::string_view, Record> records_of(const Pairing& pairing) {
  const std::vector<Alike> base = gather(pairing.base), candidate = gather(pairing.candidate);
  Counter counter(pairing.any_run().api);
  for (const Alike& runs : base) counter.count(runs, &Record::base);
  for (const Alike& runs : candidate) counter.count(runs, &Record::candidate);
  for (const Alike& runs : base) counter.find_lacking(runs, &Record::base);
  for (const Alike& runs : candidate) counter.find_lacking(runs, &Record::candidate);
  for (const Source* source : pairing.without_context) counter.find_lacking({source}, &Record::candidate);
  return std::move(counter).records();
}

}  // namespace glproof::gate
