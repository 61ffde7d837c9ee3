// Prints what every check promises, and the name of every benchmark. So it links them all, and loads no driver.
#include <fmt/format.h>

#include "bench/pipeline/benchmarks.hpp"
#include "bench/scenes/benchmarks.hpp"
#include "probes/catalog/catalog.hpp"
#include "probes/shader/checks.hpp"

int main() try {
  using namespace glproof;
  const shader::Pipeline mine{.passes = {{.name = "main"}}, .buffers = {{.name = "picture"}}};
  const scenes::SceneOptions options{.name = "mine", .pipeline = std::make_shared<shader::Pipeline>(mine)};
  for (const engine::Check& check : engine::joined({catalog::checks(), probes::users_shader_checks(options)})) {
    for (const Api api : all_apis) fmt::print("{} {}: {}\n", check.name(), name_of(api), check.promised.describe(api));
  }
  std::vector<workloads::Workload> all = workloads::all_workloads();
  all.insert(all.end(), {scenes::scene_workload(), pipeline::shader_workload(options)});
  for (const workloads::Workload& workload : all) {
    for (const workloads::Variant& variant : workload.variants) fmt::print("{}/{}\n", workload.name, variant.name);
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
