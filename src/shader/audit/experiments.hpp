#pragma once

#include <span>
#include <vector>

#include "shader/execute/cpu_run.hpp"

namespace glproof::shader {

/// One for each pixel of the result.
using Marks = std::vector<bool>;

double share_of(const Marks& marks);
void include(Marks& marks, const Marks& more);
Marks without(Marks marks, const Marks& others);

/// A change of a channel is visible if it is larger.
inline constexpr double visible_change = 8.0 / 255;

/// Runs a pipeline on imagined GPUs, and sees where their results differ from the exact one.
class Experiments {
 public:
  /// The arguments must outlive it.
  Experiments(const Executor& executor, const Clock& clock);

  /// The pixels that change visibly on the GPU of that seed, if it is free at just those sites.
  Marks changed_by(std::span<const int> sites, unsigned seed);

  /// On any of the first so many.
  Marks changed_on_any(std::span<const int> sites, unsigned seeds);

  [[nodiscard]] Marks none() const { return Marks(exact_.count()); }
  [[nodiscard]] const Outcome& exact() const { return outcome_; }

  /// Whether any run so far has had an undefined result there.
  [[nodiscard]] bool has_met(int site) const { return met_.contains(site); }

 private:
  [[nodiscard]] bool differs_visibly(const Pixels& result, std::size_t pixel) const;

  const Executor& executor_;
  Clock clock_;
  Outcome outcome_;
  Pixels exact_;
  Tally exact_tally_;
  bool is_picture_;
  std::set<int> met_;
};

}  // namespace glproof::shader
