#pragma once

#include <memory>

#include "core/report/report.hpp"

// What can be timed. The CPU has an answer only so far from the seed, so a long measurement is made of legs, each of
// which runs from the seed to that horizon at most.
namespace glproof::timing {

/// Repeats a leg that the CPU has found right, without the CPU. The same commands on the same state must give the same
/// result (OpenGL 4.6, appendix A.1), so the GPU can hold each later leg to the end of that one, bit for bit.
class Replay {
 public:
  /// `room` is at least this after `check`.
  static constexpr int least_room = 1024;

  virtual ~Replay() = default;

  /// Submits the comparison of a whole leg's end, and goes back to the seed. Waits for nothing.
  virtual void next_leg() = 0;

  /// How many more legs there may be before `check`.
  [[nodiscard]] virtual int room() const { return least_room; }

  /// Throws gl::Wrong unless every comparison since the last call took place and found no difference.
  virtual void check() = 0;
};

/// A workload set up at one size: a state on the GPU, passes that advance it, and the CPU's answer for it.
/// Any member may throw the exceptions of engine/gl/errors.hpp.
class Simulation {
 public:
  struct Traits {
    int horizon;            ///< Up to this many passes from the seed, `check` notices any that was lost.
    double bytes_per_step;  ///< The least that a step must read and write.
    int steps_per_pass = 1;
  };

  virtual ~Simulation() = default;

  [[nodiscard]] virtual Traits traits() const = 0;

  /// Searches for the fastest settings, if there are any. May change the traits.
  virtual void tune() {}

  /// Goes back to the seed, leaving nothing of an earlier run that could pass for an answer.
  virtual void reset() = 0;

  /// Submits passes without waiting for them.
  virtual void advance(int passes) = 0;

  /// Compares the whole state with the CPU's for `passes` since the seed.
  virtual void check(int passes) = 0;

  /// Keeps the state, which has just passed `check` at the horizon, and goes back to the seed. Returns nothing, and
  /// changes nothing, if this workload has no replay or the device has no memory for it.
  virtual std::unique_ptr<Replay> record() { return nullptr; }

  /// Adds what is particular to the workload. Called last.
  virtual void annotate(report::Benchmark& /*result*/) {}
};

}  // namespace glproof::timing
