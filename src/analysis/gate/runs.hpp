#pragma once

#include <filesystem>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/identity/identity.hpp"
#include "analysis/store/reader.hpp"
#include "core/report/release.hpp"
#include "core/report/report.hpp"

// What a gate keeps of reports. Repeated runs say nearly the same, so each distinct part is held once.
namespace glproof::gate {

enum class Half { checks, benchmarks };

/// How one check or benchmark ended.
struct Outcome {
  std::string name;
  Half half;
  report::Status status;
  std::string detail;  ///< Empty if it ran and was right.
  bool has_warnings = false;
  auto operator<=>(const Outcome&) const = default;
};

/// What a driver says of itself.
struct Claims {
  std::string version, glsl_version;
  std::optional<std::vector<std::string>> extensions;  ///< Sorted.
  report::ByName<double> limits;
  bool operator<(const Claims& other) const;
};

struct Speed {
  std::string_view name;
  double items_per_second;  ///< By the median sample, as in the report.
  double quick_time;        ///< Seconds an item in the run's quicker samples, which a short disturbance spares.
  std::optional<std::int64_t> workload_version;
  const report::ByName<std::int64_t>* settings;
};

/// One report, apart from its contexts.
struct Source {
  std::filesystem::path file;
  std::optional<report::Release> release;
  bool is_partial, is_whole;
  std::optional<report::Selection> selection;
  report::ByName<std::string> missing_contexts;
};

/// What one process run found in one API.
struct Run {
  const Source* source;
  Api api;
  identity::Identity identity;
  const Claims* claims;
  const std::vector<const Outcome*>* outcomes;
  std::vector<Speed> speeds;
};

using Runs = std::vector<const Run*>;

/// `Speed::quick_time` of a benchmark that has a speed.
double quick_time_of(const report::Benchmark& benchmark);

/// The runs of one side.
class RunSet {
 public:
  explicit RunSet(const report::Reader& reader);
  RunSet(const std::vector<report::Report>& reports);  // Implicit: reports in memory are a side too.
  RunSet(const RunSet&) = delete;
  RunSet& operator=(const RunSet&) = delete;

  [[nodiscard]] const std::list<Source>& sources() const { return sources_; }
  [[nodiscard]] const std::list<Run>& runs() const { return runs_; }

 private:
  void add(const report::Report& report, const std::filesystem::path& file, bool is_whole);
  void add_run(const report::Report& report, const report::Context& context);

  std::list<Source> sources_;
  std::list<Run> runs_;
  std::set<Outcome> outcomes_;
  std::set<std::vector<const Outcome*>> outcome_lists_;
  std::set<Claims> claims_;
  std::set<report::ByName<std::int64_t>> settings_;
};

/// Each benchmark's speeds, in the order of the runs.
using Speeds = std::vector<const Speed*>;
std::map<std::string_view, Speeds> speeds_by_name(const Runs& runs);

/// Whether two releases of glproof made the runs.
bool releases_differ(const Runs& base, const Runs& candidate);

}  // namespace glproof::gate
