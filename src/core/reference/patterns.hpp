#pragma once

#include <cstdint>

#include "core/reference/bitmap.hpp"

// What the scenes are made of. Each is the same on every machine.
namespace glproof::reference {

/// Marsaglia's xorshift32.
class Xorshift {
 public:
  explicit Xorshift(std::uint32_t seed);

  /// From 0 to below 1, and exact in a float.
  double operator()();

 private:
  std::uint32_t state_;
};

/// Four octaves of Perlin noise in each channel. It tiles.
Bitmap perlin_noise(int side, std::uint32_t seed);

/// The picture for a scene that is given none: hues, a grid and rings, different under any flip or turn.
Bitmap test_card();

}  // namespace glproof::reference
