#include "host/native/runner/run.hpp"

#include <fmt/chrono.h>
#include <uv.h>

#include <algorithm>
#include <mutex>
#include <span>

#include "host/native/runner/progress.hpp"
#include "host/native/runner/supervisor.hpp"
#include "host/native/runner/system.hpp"
#include "host/native/system/parallel.hpp"
#include "probes/case/checks.hpp"
#include "probes/catalog/catalog.hpp"
#include "probes/shader/checks.hpp"

namespace glproof::runner {
namespace {

struct ContextJob {
  report::Context& context;
  Job job;
};

/// Checks that follow each other in one probe.
struct Batch {
  std::string_view probe;
  bool runs_alone;
  std::vector<std::string> names;
  std::string after;  ///< The selected check of the same probe that comes before them, if any.
};

/// The selected checks.
std::vector<Batch> batches_in_order(const Settings& settings) {
  std::vector<Batch> batches;
  const auto add = [&](std::string_view probe, const engine::Check& check) {
    if (!settings.checks || !settings.work.selects(check.name())) return;
    if (batches.empty() || batches.back().probe != probe) {
      batches.push_back({probe, check.traits.runs_alone});
    } else if (batches.back().runs_alone != check.traits.runs_alone) {
      batches.push_back({probe, check.traits.runs_alone, {}, batches.back().names.back()});
    }
    batches.back().names.push_back(check.name());
  };
  if (const protocol::SceneOptions& scene = settings.work.scene; scene.pipeline) {
    for (const engine::Check& check : probes::users_shader_checks(scene)) add("shader", check);
    return batches;
  }
  for (const engine::Probe* probe : catalog::probes()) {
    for (const engine::Check& check : probe->checks) add(probe->name, check);
  }
  for (const engine::Check& check : probes::users_case_checks(settings.work.cases.found)) add("case", check);
  return batches;
}

ContextJob job_for(const Settings& settings, const Device& device, report::Context& context, std::string_view program,
                   std::vector<std::string> names) {
  Job job{fmt::format("glproof-{}", program),
          {.work = settings.work, .device = device.index, .supervised = true, .benchmarks = program == "bench"},
          settings.timeout_seconds,
          std::move(names)};
  job.options.work.apis = {context.api};
  if (program != "case" && program != "browser") job.options.work.cases = {};
  return {context, std::move(job)};
}

/// Splits a job that has more than `fair_share` checks, so that it keeps every core busy.
void add_in_parts(std::vector<ContextJob>& jobs, const ContextJob& whole, std::size_t fair_share) {
  constexpr std::size_t least_part = 64;  // Each part pays for a context and for the shared shaders.
  const std::vector<std::string>& names = whole.job.names;
  const std::size_t parts =
      std::max<std::size_t>(std::min(names.size() / least_part, names.size() / fair_share + 1), 1);
  for (std::size_t part = 0; part < parts; ++part) {
    const std::size_t first = names.size() * part / parts, end = names.size() * (part + 1) / parts;
    Job& job = jobs.emplace_back(whole).job;
    job.names.assign(names.begin() + first, names.begin() + end);
    if (first > 0) job.options.after = names[first - 1];
    job.options.until = job.names.back();
  }
}

std::size_t count_results(std::span<const ContextJob> jobs) {
  std::size_t count = 0;
  for (const ContextJob& each : jobs) count += each.job.names.size();
  return count;
}

template <class Result>
void run_jobs(std::span<const ContextJob> jobs, report::ByName<Result> report::Context::*results, unsigned at_once,
              Progress& progress) {
  std::mutex mutex;
  run_in_parallel(jobs.size(), at_once, [&](std::size_t i) {
    supervise<Result>(jobs[i].job, [&](engine::Named<Result> named) {
      const std::scoped_lock lock(mutex);
      progress.advance(named.name);
      (jobs[i].context.*results)[named.name] = std::move(named.result);
    });
  });
}

}  // namespace

report::Report begin_report(const Settings& settings, const Device& device) {
  const protocol::Work& work = settings.work;
  report::System system = describe_system();
  system.browser = device.browser;
  return {.tool = {"glproof", GLPROOF_VERSION},
          .created = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
          .source = "glproof",
          .system = system,
          .selection =
              report::Selection{work.apis,
                                work.filters,
                                settings.checks,
                                settings.benchmarks,
                                work.full,
                                std::string(work.driver.browser.empty() ? name_of(work.driver.backend) : "browser"),
                                settings.device.empty() ? std::nullopt : std::optional(device.index),
                                work.driver.egl_library,
                                driver_environment(),
                                {},
                                work.driver.browser_flags},
          .contexts = device.contexts,
          .missing_contexts = device.missing_contexts};
}

std::vector<std::string> selected_checks(const Settings& settings) {
  std::vector<std::string> names;
  for (const Batch& batch : batches_in_order(settings))
    names.insert(names.end(), batch.names.begin(), batch.names.end());
  return names;
}

void run_checks(const Settings& settings, const Device& device, report::Report& report) {
  std::vector<Batch> batches = batches_in_order(settings);
  // The longest first, so that the cores finish together.
  std::ranges::stable_sort(batches, std::greater(), [](const Batch& batch) { return batch.names.size(); });
  constexpr unsigned most_at_once = 16;  // Each child has a context, and a software driver's are large.
  const unsigned at_once = std::min(uv_available_parallelism(), most_at_once);
  std::size_t count = 0;
  for (const Batch& batch : batches) count += batch.names.size() * report.contexts.size();
  const std::size_t fair_share = count / (2 * at_once) + 1;
  std::vector<ContextJob> shared, alone;
  // Core comes last, when a driver's shader cache has what the compatibility profile compiled.
  for (std::size_t left = report.contexts.size(); left > 0; --left) {
    report::Context& context = report.contexts[left - 1];
    if (is_web(context.api)) {  // A browser is slow to start, and holds every probe.
      if (!batches.empty()) shared.push_back(job_for(settings, device, context, "browser", selected_checks(settings)));
      continue;
    }
    for (const auto& [probe, runs_alone, names, after] : batches) {
      ContextJob whole = job_for(settings, device, context, probe, names);
      whole.job.options.after = after;
      add_in_parts(runs_alone ? alone : shared, whole, fair_share);
    }
  }
  Progress progress("Checking", count_results(shared) + count_results(alone));
  run_jobs(shared, &report::Context::checks, at_once, progress);
  run_jobs(alone, &report::Context::checks, 1, progress);
  report.partial = is_interrupted();
}

void run_benchmarks(const Settings& settings, const Device& device, report::Report& report) {
  std::vector<ContextJob> jobs;
  for (report::Context& context : report.contexts) {
    jobs.push_back(job_for(settings, device, context, "bench", device.benchmarks.at(context.api)));
  }
  Progress progress("Timing", count_results(jobs));
  run_jobs(jobs, &report::Context::benchmarks, 1, progress);
  report.partial = is_interrupted();
}

}  // namespace glproof::runner
