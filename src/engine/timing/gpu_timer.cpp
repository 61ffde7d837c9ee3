#include "engine/timing/gpu_timer.hpp"

#include "core/spec/rules.hpp"

namespace glproof::timing {

bool was_disjoint(const gl::Driver& driver) {
  GLint disjoint = 0;
  if (driver.lists("GL_EXT_disjoint_timer_query")) glGetIntegerv(GL_GPU_DISJOINT_EXT, &disjoint);
  return disjoint != 0;
}

GpuTimer::GpuTimer(const gl::Driver& driver) : driver_(&driver) {
  if (driver.has(spec::rules::timer_query)) query_.emplace();
}

void GpuTimer::start() {
  if (query_) glBeginQuery(GL_TIME_ELAPSED, query_->id());
}

void GpuTimer::stop() {
  if (query_) glEndQuery(GL_TIME_ELAPSED);
}

double GpuTimer::seconds() const {
  if (!query_) return 0;
  GLuint64 nanoseconds = 0;
  glGetQueryObjectui64v(query_->id(), GL_QUERY_RESULT, &nanoseconds);
  return was_disjoint(*driver_) ? 0 : static_cast<double>(nanoseconds) * 1e-9;
}

}  // namespace glproof::timing
