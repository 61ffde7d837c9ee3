#include "core/reference/diffusion.hpp"

namespace glproof::reference {
namespace {

/// Light and dark patches, wide enough to outlast the smoothing, under a fine grain that tells the taps apart.
double patchwork(int x, int y) {
  constexpr int patch = 13;
  const int column = x / patch;
  const int row = y / patch;
  // The corner is not left to chance, or a small grid could be all of one shade.
  const bool light = column < 3 && row < 2 ? column == 0 : noise(column, row, 1) % 2 == 0;
  return (light ? 0.875 : 0.0) + static_cast<double>(noise(x, y, 2) % 33) / 256;
}

}  // namespace

Diffusion::Diffusion(Size size, Stencil stencil, int horizon)
    : stencil_(stencil), seed_(size, {horizon, horizon}), state_(seed_) {
  for (int y = 0; y < seed_.model().height; ++y) {
    for (int x = 0; x < seed_.model().width; ++x) {
      seed_.model_row(y)[x] = patchwork(seed_.across.in_tile(x), seed_.down.in_tile(y));
    }
  }
  state_ = seed_;
}

const Torus<double>& Diffusion::at(int step) {
  if (step == 0) return seed_;
  if (step < step_) {
    state_ = seed_;
    step_ = 0;
  }
  for (; step_ < step; ++step_) advance();
  return state_;
}

void Diffusion::advance() {
  const auto [width, height] = state_.model();
  const Torus<double> before = state_;
  for (int y = 0; y < height; ++y) {
    const auto above = before.model_row(wrapped(y - 1, height));
    const auto middle = before.model_row(y);
    const auto below = before.model_row(wrapped(y + 1, height));
    const auto next = state_.model_row(y);
    for (int x = 0; x < width; ++x) {
      const int west = x == 0 ? width - 1 : x - 1;
      const int east = x + 1 == width ? 0 : x + 1;
      next[x] = stencil_.centre * middle[x] + stencil_.edge * (above[x] + below[x] + middle[west] + middle[east]) +
                stencil_.corner * (above[west] + above[east] + below[west] + below[east]);
    }
  }
}

}  // namespace glproof::reference
