#pragma once

#include <optional>
#include <vector>

#include "bench/workloads/stopwatch.hpp"
#include "bench/workloads/workload.hpp"
#include "engine/gl/handles.hpp"
#include "engine/harness/session.hpp"

namespace glproof::bench {

/// Times a simulation, and has the state that every timed pass led to checked. A simulation can be checked only so far
/// from its seed, so a long measurement is made of legs: seed, several samples, check. Throws what the simulation does.
class Measurement {
 public:
  /// Warms up, and chooses how many passes make a sample.
  Measurement(const harness::Session& session, workloads::Simulation& simulation);

  [[nodiscard]] int steps_per_sample() const { return passes_per_sample_ * traits_.steps_per_pass; }

  /// As nearly as whole passes allow.
  void set_steps_per_sample(int steps);

  /// Starts a new leg unless this one has room for another sample.
  void make_room();

  /// There must be room.
  void take_sample();

  /// Samples until there is a reason to stop, and checks the last leg.
  report::Benchmark finish(Size size);

  /// Time spent on seeding, reading back, the CPU's answers and comparing.
  [[nodiscard]] double seconds_verifying() const { return seconds_verifying_; }

 private:
  /// In seconds, for all the passes.
  struct Timing {
    double wall;
    double submitting;  ///< This thread's CPU time until the last pass was handed over.
    double gpu;         ///< Zero if unknown.
  };

  Timing time(int passes);
  void seed();
  void check();

  const harness::Session& session_;
  workloads::Simulation& simulation_;
  workloads::Simulation::Traits traits_;
  std::optional<gl::Query> timer_;
  int passes_per_sample_ = 1, passes_in_leg_ = 0;
  double seconds_verifying_ = 0;
  workloads::Stopwatch sampling_;
  std::vector<double> wall_ns_, submitting_ns_, gpu_ns_;  ///< Of one step.
};

}  // namespace glproof::bench
