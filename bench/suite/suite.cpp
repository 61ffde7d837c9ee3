#include "bench/suite/suite.hpp"

#include <algorithm>

#include "bench/pipeline/benchmarks.hpp"
#include "bench/scenes/benchmarks.hpp"
#include "bench/workloads/pass_limit.hpp"
#include "engine/check/judge.hpp"

namespace glproof::bench {
namespace {

std::vector<workloads::Workload> workloads_for(const scenes::SceneOptions& scene) {
  if (scene.pipeline) return {pipeline::shader_workload(scene)};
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

Suite::Suite(engine::Gpu& gpu, const Request& request)
    : gpu_(gpu),
      resources_(gpu.driver, gpu.host, request.pins),
      workloads_(workloads_for(request.scene)),
      selected_(select_benchmarks(workloads_, request, gpu.driver)) {}

std::vector<std::string> Suite::names() const {
  std::vector<std::string> names(selected_.size());
  std::ranges::transform(selected_, names.begin(), &SelectedBenchmark::name);
  return names;
}

report::Benchmark Suite::run(const std::string& name, const FirstSamples& first_samples) {
  const SelectedBenchmark& benchmark = *std::ranges::find(selected_, name, &SelectedBenchmark::name);
  report::Benchmark result = engine::judge([&] { return measure(benchmark, first_samples); }, gpu_);
  result.workload_version = benchmark.workload->version;
  if (name == yardstick_name(gpu_.driver)) copy_bytes_per_second_ = result.bytes_per_second;
  if (result.bytes_per_second && copy_bytes_per_second_)
    result.copy_share = *result.bytes_per_second / *copy_bytes_per_second_;
  return result;
}

report::Benchmark Suite::measure(const SelectedBenchmark& benchmark, const FirstSamples& first_samples) {
  require_short_passes(resources_, benchmark);
  const auto simulation = benchmark.variant->set_up(resources_, benchmark.size);
  gpu_.host.emit(engine::Alive{});
  simulation->tune();
  timing::Measurement measurement(
      gpu_.host, *simulation,
      gpu_.driver.description().software ? timing::Renderer::software : timing::Renderer::hardware,
      timing::GpuTimer(gpu_.driver));
  if (first_samples) first_samples(measurement);
  report::Benchmark result = measurement.finish(benchmark.size);
  const engine::Stopwatch annotating(gpu_.host);
  simulation->annotate(result);
  seconds_verifying_ = measurement.seconds_verifying() + annotating.seconds();
  return result;
}

}  // namespace glproof::bench
