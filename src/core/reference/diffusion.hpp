#pragma once

#include "core/reference/torus.hpp"

namespace glproof::reference {

/// The weights of a cell's 3x3 neighbourhood. None is negative and they sum to one, so an error never grows.
struct Stencil {
  double centre, edge, corner;
};

/// The binomial blur, (1 2 1) by (1 2 1).
inline constexpr Stencil blur_stencil{4.0 / 16, 2.0 / 16, 1.0 / 16};

/// An explicit step of the heat equation, with a diffusion number of 0.2.
inline constexpr Stencil heat_stencil{0.2, 0.2, 0};

/// A field of values from 0 to 1 on a torus, smoothed again and again by one stencil, in double precision.
class Diffusion {
 public:
  /// The answers are right up to step `horizon`.
  Diffusion(Size size, Stencil stencil, int horizon);

  /// Valid until the next call.
  [[nodiscard]] const Torus<double>& at(int step);

 private:
  void advance();

  Stencil stencil_;
  Torus<double> seed_, state_;
  int step_ = 0;
};

}  // namespace glproof::reference
