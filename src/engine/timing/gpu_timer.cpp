#include "engine/timing/gpu_timer.hpp"

#include "core/spec/rules.hpp"

namespace glproof::timing {

GpuTimer::GpuTimer(const gl::Driver& driver) : can_be_disjoint_(is_es(driver.api())) {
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
  GLint is_disjoint = GL_FALSE;
  glGetQueryObjectui64v(query_->id(), GL_QUERY_RESULT, &nanoseconds);
  if (can_be_disjoint_) glGetIntegerv(GL_GPU_DISJOINT_EXT, &is_disjoint);
  return is_disjoint == GL_FALSE ? static_cast<double>(nanoseconds) * 1e-9 : 0;
}

}  // namespace glproof::timing
