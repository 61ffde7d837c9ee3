#include "bench/workloads/pass_limit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/gl/errors.hpp"

namespace glproof::workloads {

double quickest_pass(engine::Host& host, const std::function<void(int passes)>& advance, Batch batch) {
  constexpr int tries = 4;
  constexpr double time_allowed = 1;
  const auto time = [&](int passes) {
    const engine::Stopwatch watch(host);
    advance(passes);
    host.wait_for_gpu();
    return std::max(watch.seconds(), host.clock_tick()) / passes;
  };
  const engine::Stopwatch total(host);
  time(1);
  double quickest = time(1);
  const int passes = static_cast<int>(std::clamp<double>(batch.seconds / quickest, 1, batch.most_passes));
  for (int done = 1; done < tries && total.seconds() < time_allowed; ++done)
    quickest = std::min(quickest, time(passes));
  return quickest;
}

double longest_pass(const gl::Driver& driver) { return driver.description().software ? 4 : 0.5; }

double require_short_passes(const PassLimit& limit, const std::function<double(Size)>& seconds_at) {
  // A busy machine can hold up the smallest pass for tens of milliseconds. The next is still well within the limit.
  const double beyond_fixed_costs = std::max(0.01, limit.seconds / 20);
  double estimate = 0;
  for (int side = limit.first_side;; side *= 2) {
    const Size size{std::min(side, limit.size.width), std::min(side, limit.size.height)};
    if (size == limit.size) return estimate;
    const double seconds = seconds_at(size);
    // Fixed costs make this too high, so a small grid can only show that the pass is short enough.
    estimate = seconds * static_cast<double>(limit.size.area()) / static_cast<double>(size.area());
    if (estimate <= limit.seconds) return estimate;
    if (seconds >= beyond_fixed_costs) {
      throw gl::Unavailable(fmt::format("too slow: one pass would take about {:.2g} s, and the limit is {} s{}",
                                        estimate, limit.seconds, limit.hint));
    }
  }
}

}  // namespace glproof::workloads
