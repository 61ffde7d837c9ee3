#pragma once

#include <memory>
#include <string>

#include "bench/workloads/workload.hpp"
#include "core/reference/life_bits.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/program.hpp"

// Conway's Life on a torus, by three paths.
namespace glproof::workloads {

std::unique_ptr<Simulation> classic_life(Resources& resources, const spec::Format& format, Size size);
std::unique_ptr<Simulation> packed_life(Resources& resources, Size size);
std::unique_ptr<Simulation> compute_life(Resources& resources, Size size);

/// What life_bits.glsl needs defined.
gl::Preamble quad_preamble(const reference::QuadLayout& layout, int gate_inputs);

/// Throws gl::Wrong if a cell that the column owns is wrong.
inline void expect_quad(const reference::QuadGrid& answer, int column, int y, const reference::Quad& quad) {
  const int cell = answer.first_difference(column, y, quad);
  if (cell < 0) return;
  const bool alive = reference::is_alive(quad, cell);
  throw gl::Wrong("cell " + std::to_string(answer.x_of(column, cell)) + ", " + std::to_string(y),
                  alive ? "dead" : "alive", alive ? "alive" : "dead");
}

}  // namespace glproof::workloads
