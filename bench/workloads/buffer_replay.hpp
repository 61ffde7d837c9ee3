#pragma once

#include "bench/workloads/life_kernel.hpp"
#include "engine/timing/simulation.hpp"

namespace glproof::workloads {

/// The replay of the compute path. Each comparison is a dispatch that counts itself in a small buffer.
/// GL does not promise that stores to a buffer repeat, as their order is open; the kernel stores each quad only once.
class BufferReplay : public timing::Replay {
 public:
  /// Takes the kernel's state as the answer, and leaves it at `seed`.
  BufferReplay(Resources& resources, LifeKernel& kernel, const reference::QuadGrid& seed);

  void next_leg() override;
  void check() override;

 private:
  /// As in compare_buffers.glsl.
  struct Tally {
    GLuint dispatches, differs;
  };

  void compare(const gl::Buffer& state, const gl::Buffer& answer, const BufferLines& lines);
  void clear_tally();
  [[nodiscard]] Tally read_tally() const;

  LifeKernel& kernel_;
  const gl::Program& program_;
  LifeKernel::Storage answer_, seed_;
  gl::Buffer tally_;
  int dispatches_ = 0;  ///< Since the tally was cleared.
};

}  // namespace glproof::workloads
