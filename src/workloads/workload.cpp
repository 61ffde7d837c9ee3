#include "workloads/workload.hpp"

#include <algorithm>

#include "workloads/stopwatch.hpp"

namespace glproof::workloads {

Workload copy();
Workload life();
Workload blur();
Workload heat();
Workload sample();
Workload swap_cost();
Workload upload();
Workload readback();

std::vector<Workload> all_workloads() {
  return {copy(), life(), blur(), heat(), sample(), swap_cost(), upload(), readback()};
}

Defaults usual_size_for(std::string_view name, std::initializer_list<std::string_view> chosen) {
  return std::ranges::count(chosen, name) == 0 ? Defaults{} : Defaults{{usual_size}};
}

double quickest_pass(const std::function<void(int passes)>& advance) {
  constexpr int tries = 4;
  constexpr double long_enough = 1e-3;  // to dwarf the wait for glFinish
  constexpr double time_allowed = 1;
  constexpr int most_passes = 16;
  const auto time = [&](int passes) {
    const Stopwatch watch;
    advance(passes);
    glFinish();
    return watch.seconds() / passes;
  };
  const Stopwatch total;
  time(1);
  double quickest = time(1);
  const int passes = static_cast<int>(std::clamp<double>(long_enough / quickest, 1, most_passes));
  for (int done = 1; done < tries && total.seconds() < time_allowed; ++done)
    quickest = std::min(quickest, time(passes));
  return quickest;
}

}  // namespace glproof::workloads
