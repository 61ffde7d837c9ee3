#include "bench/workloads/workload.hpp"

#include <algorithm>

namespace glproof::workloads {

Workload copy();
Workload life();
Workload blur();
Workload heat();
Workload sample();
Workload swap_cost();
Workload upload();
Workload readback();
Workload load();
Workload draw_calls();
Workload stream();
Workload compile();

std::vector<Workload> all_workloads() {
  return {copy(),   life(),     blur(), heat(),       sample(), swap_cost(),
          upload(), readback(), load(), draw_calls(), stream(), compile()};
}

Defaults usual_size_for(std::string_view name, std::initializer_list<std::string_view> chosen) {
  return std::ranges::count(chosen, name) == 0 ? Defaults{} : Defaults{{usual_size}};
}

}  // namespace glproof::workloads
