#pragma once

#include <optional>

#include "engine/gl/driver.hpp"
#include "engine/gl/handles.hpp"

namespace glproof::timing {

/// Whether something, such as a change of clock speed, has spoilt the queries since the last call. Only
/// EXT_disjoint_timer_query tells.
bool was_disjoint(const gl::Driver& driver);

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
  const gl::Driver* driver_ = nullptr;
};

}  // namespace glproof::timing
