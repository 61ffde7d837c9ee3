#include "pilot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "workloads/no_speed.hpp"

namespace glproof::bench {
namespace {

/// Windows resets a GPU after two seconds. The margin is for a large grid being slower, cell for cell, than one that
/// fits a cache.
double longest_pass(const gl::Driver& driver, const Case& benchmark) {
  if (!benchmark.is_requested) return 0.2;
  return driver.description().software ? 4 : 0.5;
}

}  // namespace

void require_short_passes(workloads::Rig& rig, const Case& benchmark) {
  constexpr double beyond_fixed_costs = 0.01;
  const double limit = longest_pass(rig.driver(), benchmark);
  const auto cells = static_cast<double>(benchmark.size.area());
  for (int side = 128;; side *= 2) {
    const Size size{std::min(side, benchmark.size.width), std::min(side, benchmark.size.height)};
    if (size == benchmark.size) return;
    const auto pilot = benchmark.variant->set_up(rig, size);
    pilot->reset();
    const double seconds = workloads::quickest_pass([&](int passes) { pilot->advance(passes); });
    // Fixed costs make this too high, so a small pilot can only show that the pass is short enough.
    const double estimate = seconds * cells / static_cast<double>(size.area());
    if (estimate <= limit) return;
    if (seconds >= beyond_fixed_costs) {
      throw workloads::NoSpeed::skipped(
          fmt::format("too slow: one pass would take about {:.2g} s, and the limit is {} s{}", estimate, limit,
                      benchmark.is_requested ? "" : " unless a filter names the size"));
    }
  }
}

}  // namespace glproof::bench
