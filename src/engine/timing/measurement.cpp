#include "engine/timing/measurement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/gl/errors.hpp"
#include "engine/timing/stopping.hpp"

namespace glproof::timing {
namespace {

/// Whenever this thread was not submitting, it was waiting for the GPU. So a sound timer has seen about that much
/// time at least, and no more than the wall clock has.
bool is_timer_sound(double gpu, double wall, double submitting) {
  return gpu > 0 && gpu >= (wall - submitting) / 2 && gpu <= wall * 1.1;
}

gl::Unavailable too_coarse(engine::Host& host) {
  return gl::Unavailable(
      fmt::format("the clock ticks every {:.2g} ms, too seldom to time this", host.clock_tick() * 1e3));
}

}  // namespace

Measurement::Measurement(engine::Host& host, Simulation& simulation, Renderer renderer, GpuTimer timer)
    : host_(host),
      simulation_(simulation),
      traits_(simulation.traits()),
      renderer_(renderer),
      timer_(std::move(timer)),
      least_wall_(std::max(shortest_sample, ticks_per_sample * (host.clock_tick() + host.wait_latency()))) {
  constexpr double longest_sample = 0.25;
  if (least_wall_ > longest_sample) throw too_coarse(host);
  untimed([this] { seed(); });
  time(1);                           // The first pass compiles the shader.
  untimed([this] { check_leg(); });  // Tolerances are at their tightest now.
  warm_up();
  sampling_since_ = host_.now();
}

void Measurement::warm_up() {
  const double long_enough = renderer_ == Renderer::hardware ? 0.25 : 0.02;
  for (double busy = 0; busy < long_enough;) {
    if (prepare_sample()) busy = 0;
    const double wall = time(passes_per_sample_).wall;
    busy += wall;
    lengthen_if_short(wall);
  }
}

void Measurement::submit(int passes) {
  while (passes > 0) {
    if (passes_in_leg_ == traits_.horizon) {
      replay_->next_leg();
      passes_in_leg_ = 0;
    }
    const int part = std::min(passes, traits_.horizon - passes_in_leg_);
    simulation_.advance(part);
    passes_in_leg_ += part;
    passes -= part;
  }
}

Measurement::Times Measurement::time(int passes) {
  timer_.start();
  const double thread_start = host_.thread_time(), start = host_.now();
  try {
    submit(passes);
  } catch (...) {
    timer_.stop();
    throw;
  }
  const double submitting = host_.thread_time() - thread_start;
  timer_.stop();
  host_.wait_for_gpu();
  const double wall = host_.now() - start;

  const double gpu = timer_.seconds();
  gl::throw_on_error("a pass");
  host_.emit(engine::Alive{});
  return {wall, submitting, gpu};
}

/// Returns whether the samples are longer now.
bool Measurement::lengthen_if_short(double wall) {
  constexpr double fastest_growth = 8, most_passes = 1 << 24;
  const double aim = 1.1 * least_wall_;
  if (wall >= least_wall_) return false;
  // One leg is tried before several, since it holds no comparison.
  const double most_legs = has_no_replay_ || passes_per_sample_ < traits_.horizon ? 1 : Replay::least_room - 1;
  double wanted = std::ceil(passes_per_sample_ * std::min(aim / wall, fastest_growth));
  // Whole legs hold one comparison fewer than legs, so a small change of speed changes the comparisons' share little.
  if (wanted > traits_.horizon) wanted = std::ceil(wanted / traits_.horizon) * traits_.horizon;
  const int passes = static_cast<int>(std::min({wanted, most_legs * traits_.horizon, most_passes}));
  return std::exchange(passes_per_sample_, passes) < passes;
}

void Measurement::set_steps_per_sample(int steps) { passes_per_sample_ = std::max(1, steps / traits_.steps_per_pass); }

void Measurement::untimed(const std::function<void()>& work) {
  const double start = host_.now();
  work();
  host_.wait_for_gpu();
  gl::throw_on_error("seeding or checking");
  seconds_verifying_ += host_.now() - start;
}

void Measurement::seed() {
  simulation_.reset();
  passes_in_leg_ = 0;
}

void Measurement::check_leg() try { simulation_.check(passes_in_leg_); } catch (const gl::Wrong& wrong) {
  throw wrong.within(fmt::format("after step {}", passes_in_leg_ * traits_.steps_per_pass));
}

/// On the CPU. A software renderer loses nothing by that pause, so it gets a replay only if a leg is too short.
void Measurement::end_leg() {
  const bool wants_replay =
      !has_no_replay_ && (renderer_ == Renderer::hardware || passes_per_sample_ > traits_.horizon);
  if (wants_replay) submit(traits_.horizon - passes_in_leg_);
  check_leg();
  if (wants_replay) {
    replay_ = simulation_.record();
    has_no_replay_ = !replay_;
    passes_in_leg_ = 0;
  }
  if (!replay_) seed();
}

void Measurement::prepare_replay() {
  if (replay_->room() <= (passes_in_leg_ + passes_per_sample_) / traits_.horizon) untimed([this] { replay_->check(); });
  const bool takes_whole_legs = passes_per_sample_ >= traits_.horizon;
  if (passes_in_leg_ == 0 || (passes_in_leg_ < traits_.horizon && !takes_whole_legs)) return;
  untimed([this] {
    submit(traits_.horizon - passes_in_leg_);
    replay_->next_leg();
  });
  passes_in_leg_ = 0;
}

/// Returns whether a replay was recorded just now, which left the GPU idle for the last time.
bool Measurement::prepare_sample() {
  if (replay_) {
    prepare_replay();
    return false;
  }
  if (passes_in_leg_ + passes_per_sample_ > traits_.horizon) untimed([this] { end_leg(); });
  if (!replay_) passes_per_sample_ = std::min(passes_per_sample_, traits_.horizon);
  return replay_ != nullptr;
}

void Measurement::make_room() {
  if (!prepare_sample()) return;
  warm_up();
  prepare_sample();
}

void Measurement::take_sample() {
  const double to_step_ns = 1e9 / steps_per_sample();
  const Times times = time(passes_per_sample_);
  if (lengthen_if_short(times.wall)) return;
  if (times.wall < fewest_ticks * host_.clock_tick()) throw too_coarse(host_);
  wall_ns_.push_back(times.wall * to_step_ns);
  submitting_ns_.push_back(times.submitting * to_step_ns);
  if (times.gpu > 0) gpu_ns_.push_back(times.gpu * to_step_ns);
}

report::Benchmark Measurement::finish(Size size) {
  std::optional<StopReason> reason;
  while (!(reason = reason_to_stop(wall_ns_, host_.now() - sampling_since_))) {
    make_room();
    take_sample();
  }
  untimed([this] {
    if (replay_) replay_->check();
    check_leg();
  });

  const double wall = stats::median(wall_ns_);
  // From sums, since Windows counts a thread's time in ticks that are longer than a sample.
  const double submitting =
      wall * std::reduce(submitting_ns_.begin(), submitting_ns_.end()) / std::reduce(wall_ns_.begin(), wall_ns_.end());
  const double gpu = gpu_ns_.empty() ? 0 : stats::median(gpu_ns_);
  report::Benchmark result;
  result.items_per_second = static_cast<double>(size.area()) / wall * 1e9;
  result.bytes_per_second = traits_.bytes_per_step / wall * 1e9;
  result.samples_ns = wall_ns_;
  result.steps_per_sample = steps_per_sample();
  result.spread = spread_of(wall_ns_);
  result.stop_reason = name_of(*reason);
  if (is_timer_sound(gpu, wall, submitting)) result.gpu_ns = gpu;
  result.cpu_bound = submitting > 0.75 * wall || result.gpu_ns.value_or(wall) < 0.6 * wall;
  return result;
}

}  // namespace glproof::timing
