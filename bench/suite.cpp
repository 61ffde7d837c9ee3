#include "suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "bench/scenes/benchmarks.hpp"
#include "bench/workloads/pass_limit.hpp"
#include "bench/workloads/stopwatch.hpp"
#include "core/base/median.hpp"
#include "core/base/text.hpp"
#include "core/report/early_verdict.hpp"
#include "engine/gl/errors.hpp"
#include "engine/timing/measurement.hpp"

namespace glproof::bench {
namespace {

/// Gives Google Benchmark the same figures as the report. Its iteration is one step.
void publish(const report::Benchmark& result, benchmark::State& state) {
  if (!has_run(result.status)) {
    state.SkipWithError(fmt::format("{}: {}", name_of(result.status), printable(result.detail)).c_str());
    return;
  }
  state.SetIterationTime(stats::median(result.samples_ns) * 1e-9 * static_cast<double>(state.iterations()));
  for (const auto& [name, value] : {std::pair{"items_per_second", result.items_per_second},
                                    {"bytes_per_second", result.bytes_per_second},
                                    {"spread", result.spread},
                                    {"gpu_ns", result.gpu_ns},
                                    {"copy_share", result.copy_share},
                                    {"drift", result.drift}}) {
    if (value) state.counters[name] = *value;
  }
  std::string label = result.stop_reason + (result.cpu_bound ? " cpu-bound" : "");
  if (result.status == report::Status::unverified) label += " unverified";
  for (const auto& [name, value] : result.settings) label += fmt::format(" {}={}", name, value);
  state.SetLabel(label);
}

double thread_cpu_seconds() {
  timespec now{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

timing::HostCalls host_calls(const harness::Session& session) {
  return {.now = [watch = workloads::Stopwatch()] { return watch.seconds(); },
          .thread_time = thread_cpu_seconds,
          .wait_for_gpu = [] { glFinish(); },
          .alive = [&session] { session.alive(); }};
}

std::vector<workloads::Workload> workloads_for(const protocol::SceneOptions& scene) {
  if (!scene.shader.empty()) return {scenes::shader_workload(scene)};
  std::vector<workloads::Workload> all = workloads::all_workloads();
  all.push_back(scenes::scene_workload());
  return all;
}

void require_short_passes(workloads::Resources& resources, const SelectedBenchmark& benchmark) {
  workloads::PassLimit limit{benchmark.size, workloads::longest_pass(resources.driver()),
                             benchmark.variant->first_side};
  if (!benchmark.is_requested) limit = {limit.size, 0.2, limit.first_side, " unless a filter names the size"};
  workloads::require_short_passes(limit, [&](Size size) {
    const auto trial = benchmark.variant->set_up(resources, size);
    trial->reset();
    return workloads::quickest_pass([&](int passes) { trial->advance(passes); });
  });
}

}  // namespace

Suite::Suite(harness::Session& session)
    : session_(session),
      resources_(session.driver(), session.work().pins),
      workloads_(workloads_for(session.work().scene)),
      selected_(select_benchmarks(workloads_, session.work(), session.driver())) {
  std::vector<std::string> names(selected_.size());
  std::ranges::transform(selected_, names.begin(), &SelectedBenchmark::name);
  selected_.erase(selected_.begin(), selected_.end() - std::ssize(session.plan(names)));
  for (const SelectedBenchmark& benchmark : selected_) {
    benchmark::RegisterBenchmark(benchmark.name.c_str(), [this, &benchmark](benchmark::State& state) {
      run(benchmark, state);
    })->UseManualTime();
  }
}

void Suite::run(const SelectedBenchmark& benchmark, benchmark::State& state) {
  report::Benchmark result;
  try {
    result = measure(benchmark, state);
  } catch (const report::EarlyVerdict& reason) {
    result = {reason.verdict};
  } catch (const gl::Unavailable& reason) {
    result = {{report::Status::skipped, reason.what()}};
  } catch (const gl::Refused& refusal) {
    result = {{report::Status::broken, refusal.what()}};
  }
  result.workload_version = benchmark.workload->version;
  if (benchmark.name == yardstick_name(session_.driver())) copy_bytes_per_second_ = result.bytes_per_second;
  if (result.bytes_per_second && copy_bytes_per_second_)
    result.copy_share = *result.bytes_per_second / *copy_bytes_per_second_;
  publish(result, state);
  session_.finish(benchmark.name, std::move(result));
}

report::Benchmark Suite::measure(const SelectedBenchmark& benchmark, benchmark::State& state) {
  require_short_passes(resources_, benchmark);
  const auto simulation = benchmark.variant->set_up(resources_, benchmark.size);
  session_.alive();
  simulation->tune();
  const gl::Driver& driver = session_.driver();
  timing::Measurement measurement(
      host_calls(session_), *simulation,
      driver.description().software ? timing::Renderer::software : timing::Renderer::hardware,
      timing::GpuTimer(driver));
  // Google Benchmark requires every repetition to have the same number of iterations.
  const int steps = steps_per_sample_.try_emplace(&benchmark, measurement.steps_per_sample()).first->second;
  measurement.set_steps_per_sample(steps);
  // Its flags set the least work to do; the measurement then goes on until its own rule is met.
  while (state.KeepRunningBatch(steps)) {
    state.PauseTiming();
    measurement.make_room();
    state.ResumeTiming();
    measurement.take_sample();
  }
  report::Benchmark result = measurement.finish(benchmark.size);
  const workloads::Stopwatch annotating;
  simulation->annotate(result);
  state.counters["verifying_s"] = measurement.seconds_verifying() + annotating.seconds();
  return result;
}

}  // namespace glproof::bench
