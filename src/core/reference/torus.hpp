#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/size.hpp"

// The CPU cannot follow a GPU over billions of cells, and need not. A large torus is seeded with a repeated tile, cut
// off at the edges. For as long as the cut's influence has not spread far, every cell of it has a twin on a small
// torus seeded in the same way, so evolving that model gives the answer for the whole grid.
namespace glproof::reference {

/// `value` modulo `length`, never negative.
constexpr int wrapped(std::int64_t value, int length) { return static_cast<int>((value % length + length) % length); }

/// Bits that look random and depend on `key` alone.
constexpr std::uint64_t noise(std::uint64_t key) {
  for (const std::uint64_t odd : {0x9e3779b97f4a7c15ULL, 0xd6e8feb86659fd93ULL, 0xca5a826395121157ULL}) {
    key = (key + 1) * odd;
    key ^= key >> 29;
  }
  return key;
}

constexpr std::uint64_t noise(int x, int y, int salt) { return noise(noise(noise(salt) + y) + x); }

/// Maps one axis of a torus to the same axis of its model.
class Fold {
 public:
  /// A prime, so that no error by a whole word, texel or strip can hide behind the repetition.
  static constexpr int period = 67;

  /// `reach` is the farthest that a cell's influence will travel.
  Fold(int length, int reach);

  [[nodiscard]] int model_length() const { return length_ - removed_; }

  /// The model's position whose surroundings, as far as the reach, are those of `position`.
  [[nodiscard]] int twin(int position) const;

  /// The position in the seed's tile. An axis too short to fold does not repeat.
  [[nodiscard]] int in_tile(int position) const { return removed_ == 0 ? position : position % period; }

 private:
  int length_, reach_, removed_;
};

/// The state of a whole torus, held as its model.
template <class Cell>
struct Torus {
  Torus(Size grid, Size reach)
      : size(grid), across(grid.width, reach.width), down(grid.height, reach.height), cells(model().area()) {}

  [[nodiscard]] Size model() const { return {across.model_length(), down.model_length()}; }

  [[nodiscard]] std::span<Cell> model_row(int y) { return std::span(cells).subspan(y * stride(), stride()); }
  [[nodiscard]] std::span<const Cell> model_row(int y) const {
    return std::span(cells).subspan(y * stride(), stride());
  }

  /// A row of the whole torus.
  [[nodiscard]] std::vector<Cell> row(int y) const {
    const auto twins = model_row(down.twin(y));
    if (across.model_length() == size.width) return {twins.begin(), twins.end()};
    std::vector<Cell> result(size.width);
    for (int x = 0; x < size.width; ++x) result[x] = twins[across.twin(x)];
    return result;
  }

  Size size;
  Fold across, down;
  std::vector<Cell> cells;

 private:
  [[nodiscard]] std::size_t stride() const { return across.model_length(); }
};

inline Fold::Fold(int length, int reach)
    : length_(length), reach_(reach), removed_(std::max(0, (length - 2 * reach) / period - 1) * period) {}

inline int Fold::twin(int position) const {
  if (removed_ == 0 || position < reach_) return position;
  if (position >= length_ - reach_) return position - removed_;
  return reach_ + (position - reach_) % period;
}

}  // namespace glproof::reference
