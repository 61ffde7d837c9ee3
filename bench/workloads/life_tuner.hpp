#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bench/workloads/life_kernel.hpp"

namespace glproof::workloads {

/// Owns the compute path's kernel, and searches for the fastest settings that give the right cells.
class LifeTuner {
 public:
  /// Sets up the first starting point that suits the device and the size. Throws the reason if none does.
  LifeTuner(Resources& resources, Size size);

  /// Times each starting point, then the winner with shorter and longer strips. If none is right, the first stays.
  void tune(reference::Life& life);

  [[nodiscard]] LifeKernel& kernel() const { return *kernel_; }

  /// What was wrong with the first settings that would have won; empty if there were none.
  [[nodiscard]] const std::string& rejection() const { return rejection_; }

 private:
  struct Trial {
    LifeSettings settings;
    double seconds;  ///< Of one generation.
  };

  void set_up(const LifeSettings& settings);
  bool set_up_next();
  Trial time_kernel();
  bool is_right(reference::Life& life);
  std::optional<Trial> set_up_winner(std::vector<Trial> trials, reference::Life& life);

  Resources& resources_;
  Size size_;
  std::vector<LifeSettings> untried_;
  std::unique_ptr<LifeKernel> kernel_;
  std::optional<LifeSettings> verified_;
  std::string rejection_;
};

}  // namespace glproof::workloads
