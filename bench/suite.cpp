#include "suite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/scenes/benchmarks.hpp"
#include "bench/workloads/pass_limit.hpp"
#include "core/base/median.hpp"
#include "core/base/text.hpp"
#include "engine/check/judge.hpp"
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
    return workloads::quickest_pass(resources.host(), [&](int passes) { trial->advance(passes); });
  });
}

}  // namespace

Suite::Suite(native::Session& session)
    : session_(session),
      resources_(session.driver(), session.host(), session.work().pins),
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
  report::Benchmark result = engine::judge([&] { return measure(benchmark, state); }, session_.gpu());
  result.workload_version = benchmark.workload->version;
  if (benchmark.name == yardstick_name(session_.driver())) copy_bytes_per_second_ = result.bytes_per_second;
  if (result.bytes_per_second && copy_bytes_per_second_)
    result.copy_share = *result.bytes_per_second / *copy_bytes_per_second_;
  publish(result, state);
  session_.finish(benchmark.name, result);
}

report::Benchmark Suite::measure(const SelectedBenchmark& benchmark, benchmark::State& state) {
  require_short_passes(resources_, benchmark);
  const auto simulation = benchmark.variant->set_up(resources_, benchmark.size);
  session_.host().emit(engine::Alive{});
  simulation->tune();
  const gl::Driver& driver = session_.driver();
  timing::Measurement measurement(
      session_.host(), *simulation,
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
  const engine::Stopwatch annotating(session_.host());
  simulation->annotate(result);
  state.counters["verifying_s"] = measurement.seconds_verifying() + annotating.seconds();
  return result;
}

}  // namespace glproof::bench
