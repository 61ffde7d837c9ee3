#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/reference/torus.hpp"

namespace glproof::reference {

/// Conway's Life on a torus of any size, from a random seed that depends on the size alone.
class Life {
 public:
  /// The cells to the right of any cell, this many, also lie to the right of its twin.
  static constexpr int contiguous_cells = 128;
  static constexpr int longest_horizon = 512;

  explicit Life(Size size);

  [[nodiscard]] Size size() const { return shape_.size; }

  /// No two generations up to twice this one are equal. So a run cannot end on the right state if it lost a step,
  /// or if it went on from the end of the run before.
  [[nodiscard]] int horizon() const { return horizon_; }

  /// One for each living cell. Right up to `longest_horizon`.
  [[nodiscard]] Torus<std::uint8_t> at(int generation);

 private:
  using Bits = std::vector<std::uint64_t>;  ///< The model's rows, each padded with zeros to whole words.

  [[nodiscard]] Bits soup(int salt) const;
  [[nodiscard]] int generations_before_a_repeat(Bits bits) const;

  Torus<std::uint8_t> shape_;
  int horizon_ = longest_horizon;
  std::map<int, Bits> known_;  ///< By generation.
};

}  // namespace glproof::reference
