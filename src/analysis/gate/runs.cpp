#include "analysis/gate/runs.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "analysis/stats/estimate.hpp"

namespace glproof::gate {

// The sample a tenth of the way up: the very fastest is too often a fluke.
double quick_time_of(const report::Benchmark& benchmark) {
  const double median_time = 1 / benchmark.items_per_second.value_or(0);
  std::vector<double> samples = benchmark.samples_ns;
  if (samples.empty()) return median_time;
  std::ranges::sort(samples);
  const double quick = samples[std::lround(0.1 * static_cast<double>(samples.size() - 1))];
  return median_time * quick / stats::median(samples);
}

bool Claims::operator<(const Claims& other) const {
  return std::tie(version, glsl_version, extensions, limits) <
         std::tie(other.version, other.glsl_version, other.extensions, other.limits);
}

RunSet::RunSet(const report::Reader& reader) {
  reader.for_each([this](const report::Opened& opened) { add(opened.report, opened.file, opened.is_whole); });
}

RunSet::RunSet(const std::vector<report::Report>& reports) {
  for (const report::Report& report : reports) add(report, {}, true);
}

void RunSet::add(const report::Report& report, const std::filesystem::path& file, bool is_whole) {
  sources_.push_back({file, report::parse_release(report.tool.version), report.partial, is_whole, report.selection,
                      report.missing_contexts});
  for (const report::Context& context : report.contexts) add_run(report, context);
}

void RunSet::add_run(const report::Report& report, const report::Context& context) {
  std::vector<const Outcome*> outcomes;
  const auto add_outcome = [&](const std::string& name, Half half, const report::Verdict& verdict, bool has_warnings) {
    const std::string detail = has_run(verdict.status) ? "" : verdict.detail;
    outcomes.push_back(&*outcomes_.insert({name, half, verdict.status, detail, has_warnings}).first);
  };
  for (const auto& [name, check] : context.checks) add_outcome(name, Half::checks, check, !check.warnings.empty());
  std::vector<Speed> speeds;
  for (const auto& [name, benchmark] : context.benchmarks) {
    add_outcome(name, Half::benchmarks, benchmark, false);
    if (const std::optional<double> speed = speed_of(benchmark)) {
      speeds.push_back({outcomes.back()->name, *speed, quick_time_of(benchmark), benchmark.workload_version,
                        &*settings_.insert(benchmark.settings).first});
    }
  }
  Claims claims{context.version, context.glsl_version, context.extensions, context.limits};
  if (claims.extensions) std::ranges::sort(*claims.extensions);
  runs_.push_back({&sources_.back(), context.api, identity::identify(report, context),
                   &*claims_.insert(std::move(claims)).first, &*outcome_lists_.insert(outcomes).first,
                   std::move(speeds)});
}

std::map<std::string_view, Speeds> speeds_by_name(const Runs& runs) {
  std::map<std::string_view, Speeds> speeds;
  for (const Run* run : runs) {
    for (const Speed& speed : run->speeds) speeds[speed.name].push_back(&speed);
  }
  return speeds;
}

bool releases_differ(const Runs& base, const Runs& candidate) {
  std::set<report::Release> releases;
  for (const Runs* side : {&base, &candidate}) {
    for (const Run* run : *side) {
      if (const auto& release = run->source->release) releases.insert(*release);
    }
  }
  return releases.size() > 1;
}

}  // namespace glproof::gate
