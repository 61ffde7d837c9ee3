#pragma once

#include <optional>

#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::timing {

/// The GPU's own account of how long some commands took. Where there is no timer query, it calls no GL at all.
class GpuTimer {
 public:
  GpuTimer() = default;
  explicit GpuTimer(const gl::Driver& driver);

  void start();

  /// Must follow `start` even after an error: deleting a query does not end it, and the next one would fail.
  void stop();

  /// Waits for the result. Zero if it is unknown.
  [[nodiscard]] double seconds() const;

 private:
  std::optional<gl::Query> query_;
  bool can_be_disjoint_ = false;
};

}  // namespace glproof::timing
