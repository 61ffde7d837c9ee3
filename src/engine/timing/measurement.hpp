#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/base/size.hpp"
#include "engine/host.hpp"
#include "engine/timing/gpu_timer.hpp"
#include "engine/timing/simulation.hpp"

namespace glproof::timing {

/// A GPU lowers its clocks when it idles, so it is warmed up for longer and is never left to wait for the CPU's check.
enum class Renderer { software, hardware };

/// Times a simulation, and has every timed pass checked. A sample is the wall time of unbroken work, from which
/// nothing is subtracted: where it spans legs, it includes the comparisons between them. Throws what the simulation
/// does.
class Measurement {
 public:
  /// In seconds. No sample is shorter, unless a simulation without a replay reaches its horizon sooner.
  static constexpr double shortest_sample = 0.01;

  /// On a coarse clock a sample also lasts so many ticks and waits. Where it cannot last the fewest, there is no
  /// result.
  static constexpr int ticks_per_sample = 100, fewest_ticks = 20;

  /// Warms up, and chooses how many passes make a sample.
  Measurement(engine::Host& host, Simulation& simulation, Renderer renderer, GpuTimer timer = {});

  [[nodiscard]] int steps_per_sample() const { return passes_per_sample_ * traits_.steps_per_pass; }

  /// As nearly as whole passes allow.
  void set_steps_per_sample(int steps);

  /// Does whatever checking and seeding the next sample needs.
  void make_room();

  /// Follows `make_room`. A sample that turns out too short is dropped, and the later ones are longer.
  void take_sample();

  /// Samples until there is a reason to stop, and checks what is still unchecked.
  report::Benchmark finish(Size size);

  /// Time spent outside the samples on seeding, reading back, the CPU's answers and comparing.
  [[nodiscard]] double seconds_verifying() const { return seconds_verifying_; }

 private:
  /// In seconds, for all the passes.
  struct Times {
    double wall;
    double submitting;  ///< This thread's CPU time until the last pass was handed over.
    double gpu;         ///< Zero if unknown.
  };

  void warm_up();
  void submit(int passes);
  Times time(int passes);
  bool lengthen_if_short(double wall);

  bool prepare_sample();
  void prepare_replay();
  void end_leg();
  void seed();
  void check_leg();

  /// Waits for the GPU afterwards, so that none of the work falls into a sample.
  void untimed(const std::function<void()>& work);

  engine::Host& host_;
  Simulation& simulation_;
  Simulation::Traits traits_;
  Renderer renderer_;
  GpuTimer timer_;
  double least_wall_;
  std::unique_ptr<Replay> replay_;
  bool has_no_replay_ = false;  ///< The simulation was asked for one in vain.
  int passes_per_sample_ = 1, passes_in_leg_ = 0;
  double seconds_verifying_ = 0, sampling_since_ = 0;
  std::vector<double> wall_ns_, submitting_ns_, gpu_ns_;  ///< Of one step.
};

}  // namespace glproof::timing
