#include <fmt/format.h>

#include "bench/scenes/scene.hpp"
#include "engine/gl/bitmaps.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

Observation matches_the_cpu(const scenes::Builtin& builtin, Gpu& gpu) {
  scenes::require_precise_shaders(gpu.driver);
  workloads::Resources resources(gpu.driver, gpu.host);
  const auto scene = builtin.make(resources, {});
  const gl::Canvas canvas(gpu.driver, engine::evidence_size);
  // The moon is before the planet and then behind it, and the texture is minified and then magnified.
  for (const double time : {1.5, 4.0, 5.7}) {
    const scenes::Frame frame{engine::evidence_size, time};
    scene->draw_on(canvas, frame);
    scenes::expect_picture(resources, gl::read_bitmap(frame.size), scene->answer(frame), fmt::format("at {} s", time));
  }
  return {};
}

}  // namespace

Checks scene_checks() {
  const char* look = "Compare the pictures on the report's page; the other checks that fail narrow down the cause.";
  Checks checks;
  for (const scenes::Builtin& builtin : scenes::builtins()) {
    checks.push_back({.id = {"scene", {{"scene", builtin.name}}},
                      .wording = {builtin.what, look, "Effects built from several passes or long shaders look wrong."},
                      .promised = builtin.promised,
                      .optional = builtin.optional,
                      .run = std::bind_front(matches_the_cpu, std::cref(builtin))});
  }
  return checks;
}

}  // namespace glproof::probes
