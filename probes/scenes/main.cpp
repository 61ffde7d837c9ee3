#include <fmt/format.h>

#include "bench/scenes/verify.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/harness/probe.hpp"

namespace glproof::probes {
namespace {

harness::Finding matches_the_cpu(const std::string& name, harness::Gpu& gpu) {
  scenes::require_precise_shaders(gpu.driver);
  workloads::Resources resources(gpu.driver, {});
  const auto scene = scenes::make_scene(name, resources);
  const gl::Canvas canvas(gpu.driver, scenes::evidence_size);
  // The moon is before the planet and then behind it, and the texture is minified and then magnified.
  for (const double time : {1.5, 4.0, 5.7}) {
    const scenes::Frame frame{scenes::evidence_size, time};
    scene->draw_on(canvas, frame);
    scenes::expect_picture(gl::read_bitmap(frame.size), scene->answer(frame), fmt::format("at {} s", time));
  }
  return {};
}

}  // namespace
}  // namespace glproof::probes

int main(int argc, char** argv) {
  using namespace glproof;
  std::vector<harness::Case> cases;
  for (const std::string& name : spec::scene_names())
    cases.push_back({"scene/" + name, std::bind_front(probes::matches_the_cpu, name)});
  return harness::run_probe(argc, argv, spec::Probe::scenes, cases);
}
