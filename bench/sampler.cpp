#include "sampler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>

#include "core/report/early_verdict.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/errors.hpp"
#include "stopping.hpp"

namespace glproof::bench {
namespace {

using workloads::Stopwatch;

double thread_cpu_seconds() {
  timespec now{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// Whenever this thread was not submitting, it was waiting for the GPU. So a sound timer has seen about that much
/// time at least, and no more than the wall clock has.
bool is_timer_sound(double gpu, double wall, double submitting) {
  return gpu > 0 && gpu >= (wall - submitting) / 2 && gpu <= wall * 1.1;
}

}  // namespace

Measurement::Measurement(const harness::Session& session, workloads::Simulation& simulation)
    : session_(session), simulation_(simulation), traits_(simulation.traits()) {
  constexpr double warm_up = 0.03, sample_length = 0.01;
  if (session.driver().has(spec::rules::timer_query)) timer_.emplace();
  seed();
  time(1);  // The first pass compiles the shader.
  check();  // Tolerances are at their tightest now.
  for (double spent = 0; spent < warm_up;) {
    make_room();
    const double wall = time(passes_per_sample_).wall;
    spent += wall;
    const double most = std::min(traits_.horizon, passes_per_sample_ * 8);
    passes_per_sample_ = static_cast<int>(std::clamp(std::round(passes_per_sample_ * sample_length / wall), 1.0, most));
  }
  sampling_ = {};
}

void Measurement::set_steps_per_sample(int steps) {
  passes_per_sample_ = std::clamp(steps / traits_.steps_per_pass, 1, traits_.horizon);
}

Measurement::Timing Measurement::time(int passes) {
  if (timer_) glBeginQuery(GL_TIME_ELAPSED, timer_->id());
  const double cpu_start = thread_cpu_seconds();
  const Stopwatch watch;
  try {
    simulation_.advance(passes);
  } catch (const gl::Refused&) {
    if (timer_) glEndQuery(GL_TIME_ELAPSED);  // Deleting a query does not end it, and the next benchmark's would fail.
    throw;
  }
  const double submitting = thread_cpu_seconds() - cpu_start;
  if (timer_) glEndQuery(GL_TIME_ELAPSED);
  glFinish();
  const double wall = watch.seconds();

  GLuint64 gpu_ns = 0;
  GLint is_disjoint = GL_FALSE;
  if (timer_) glGetQueryObjectui64v(timer_->id(), GL_QUERY_RESULT, &gpu_ns);
  if (timer_ && is_es(session_.driver().api())) glGetIntegerv(GL_GPU_DISJOINT_EXT, &is_disjoint);
  gl::throw_on_error("a pass");
  passes_in_leg_ += passes;
  session_.alive();
  return {wall, submitting, is_disjoint == GL_FALSE ? static_cast<double>(gpu_ns) * 1e-9 : 0};
}

void Measurement::seed() {
  const Stopwatch watch;
  simulation_.reset();
  glFinish();
  gl::throw_on_error("loading the seed");
  passes_in_leg_ = 0;
  seconds_verifying_ += watch.seconds();
}

void Measurement::check() try {
  const Stopwatch watch;
  simulation_.check(passes_in_leg_);
  seconds_verifying_ += watch.seconds();
} catch (report::EarlyVerdict& wrong) {
  wrong.verdict.detail =
      fmt::format("after step {}, {}", passes_in_leg_ * traits_.steps_per_pass, wrong.verdict.detail);
  throw;
}

void Measurement::make_room() {
  if (passes_in_leg_ + passes_per_sample_ <= traits_.horizon) return;
  check();
  seed();
}

void Measurement::take_sample() {
  const Timing timing = time(passes_per_sample_);
  const double to_step_ns = 1e9 / steps_per_sample();
  wall_ns_.push_back(timing.wall * to_step_ns);
  submitting_ns_.push_back(timing.submitting * to_step_ns);
  if (timing.gpu > 0) gpu_ns_.push_back(timing.gpu * to_step_ns);
}

report::Benchmark Measurement::finish(Size size) {
  std::optional<StopReason> reason;
  while (!(reason = reason_to_stop(wall_ns_, sampling_.seconds()))) {
    make_room();
    take_sample();
  }
  check();

  const double wall = stats::median(wall_ns_);
  // From sums, since Windows counts a thread's time in ticks that are longer than a sample.
  const double submitting =
      wall * std::reduce(submitting_ns_.begin(), submitting_ns_.end()) / std::reduce(wall_ns_.begin(), wall_ns_.end());
  const double gpu = gpu_ns_.empty() ? 0 : stats::median(gpu_ns_);
  report::Benchmark result;
  result.items_per_second = static_cast<double>(size.area()) / wall * 1e9;
  result.bytes_per_second = traits_.bytes_per_step / wall * 1e9;
  result.samples_ns = wall_ns_;
  result.spread = spread_of(wall_ns_);
  result.stop_reason = name_of(*reason);
  if (is_timer_sound(gpu, wall, submitting)) result.gpu_ns = gpu;
  result.cpu_bound = submitting > 0.75 * wall || result.gpu_ns.value_or(wall) < 0.6 * wall;
  return result;
}

}  // namespace glproof::bench
