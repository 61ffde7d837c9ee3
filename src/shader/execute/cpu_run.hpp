#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "shader/execute/executor.hpp"
#include "shader/machine/machine.hpp"
#include "shader/model/uniforms.hpp"
#include "shader/outcome.hpp"

namespace glproof::shader {

/// Of all the loops of one tile together.
inline constexpr std::int64_t max_loop_rounds = 2'000'000;

/// What a run has cost and met so far.
struct Tally {
  std::int64_t steps = 0;        ///< Instructions, each for a whole tile.
  std::int64_t most_rounds = 0;  ///< In any one tile.
  std::set<int> undefined_sites;
};

/// A pipeline on one imagined GPU.
class CpuRun {
 public:
  /// An exact run, which throws InputError past `max_loop_rounds`. The executor must outlive it.
  explicit CpuRun(const Executor& executor) : CpuRun(executor, {}, std::nullopt, false) {}

  /// Here a loop that takes far longer than in the exact run only spoils its pixel. With `rounds_loosely`, a value need
  /// not become the nearest that its buffer holds.
  CpuRun(const Executor& executor, const Variation& variation, const std::optional<Tally>& exact, bool rounds_loosely);

  /// Draws the clock's frames from the start, and returns the buffer that is shown.
  Pixels result_of(const Clock& clock);

  /// The same, with what tells whether the run means anything.
  Outcome outcome_of(const Clock& clock);

  /// Draws the tiles with those lower left pixels, and leaves the state as it is. There is a target for each output, of
  /// its buffer's size and type. A pixel that is not drawn becomes that of the older side.
  void draw(int index, const Moment& moment, State& state, std::span<const glm::ivec2> tiles,
            std::span<Pixels* const> targets);

  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  /// `watch` sees the state before each pass of the last frame.
  State run_frames(const Clock& clock, const std::function<void(const Pass&, const State&)>& watch);
  std::vector<Binding> bind(const Pass& pass, State& state) const;
  Machine::Ending run(Machine& machine, LaneSet lanes) const;

  const Executor& executor_;
  Variation variation_;
  std::optional<std::int64_t> patience_;
  float lean_;
  std::vector<std::optional<Executor::Stages>> prepared_;
  Tally tally_;
};

/// Their lower left pixels.
std::vector<glm::ivec2> tiles_of(Size size);

}  // namespace glproof::shader
