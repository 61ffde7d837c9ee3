#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shader/machine/lanes.hpp"
#include "shader/machine/program.hpp"
#include "shader/machine/texture.hpp"

namespace glproof::shader {

/// Runs a prepared program on one tile after another. Each thread needs its own.
class Machine {
 public:
  /// The program and the units must outlive it. `seed` is the variation's.
  Machine(const Program& program, std::span<const Binding> units, unsigned seed);

  /// Register 0 takes what nothing reads.
  Lanes& to_fill(Register each) { return each == 0 ? ignored_ : registers_[each]; }
  const Lanes& operator[](Register each) const { return registers_[each]; }

  struct Ending {
    LaneSet discarded = 0;
    std::int64_t rounds = 0;  ///< Of all loops together.
    std::int64_t steps = 0;   ///< The instructions that were run.
    LaneSet stuck = 0;        ///< Those that were still in a loop after `most_rounds`, and were stopped there.
    int stuck_at = no_site;
  };

  Ending run(LaneSet lanes, std::int64_t most_rounds);

  /// The free sites at which an active lane has had an undefined result.
  [[nodiscard]] const std::vector<int>& undefined_sites() const { return undefined_sites_; }

 private:
  void gather(const Instruction& instruction);
  void scatter(const Instruction& instruction);
  [[gnu::noinline]] void differentiate(const Instruction& instruction, Op op, unsigned style);
  [[gnu::noinline]] void use_texture(const Instruction& instruction, Op op, const Liberty* liberty);
  [[gnu::noinline]] void run_loosely(const Instruction& instruction);

  Lanes is_active_{}, ignored_{};
  std::array<Lanes, 4> texel_{};
  const Program& program_;
  std::span<const Binding> units_;
  Liberty liberty_;
  std::vector<Lanes> registers_;
  std::vector<LaneSet> labels_;
  LaneSet active_ = 0;
  std::vector<int> undefined_sites_;
};

}  // namespace glproof::shader
