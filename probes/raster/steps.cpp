// The smallest step of a fade that each format keeps.
#include <cmath>

#include "embedded/subtract_glsl.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

/// 0.2, 0.1, 0.05, 0.02 and so on.
double step_number(int index) { return std::array{2, 1, 5}.at(index % 3) / std::pow(10, 1 + (index + 1) / 3); }

Observation smallest_step(const spec::Format& format, Gpu& gpu) {
  constexpr Size steps{32, 1};
  const gl::Driver& driver = gpu.driver;
  const Color start = reference::quantize(format, reference::encoded(format, Color(0.49)));
  const gl::Texture target = gl::make_texture(driver, format, Image(steps, Color(1)));
  const gl::Framebuffer framebuffer = gl::make_framebuffer(target);
  const gl::Texture source = gl::make_texture(driver, format, Image{start});
  const spec::Bits owed = gl::owed_bits(driver, source, format);
  const gl::Program program = gl::fragment_program(driver, embedded::subtract_glsl);
  program.use();
  if (driver.has(rules::srgb_switch)) glEnable(GL_FRAMEBUFFER_SRGB);
  for (int x = 0; x < steps.width; ++x) {
    glUniform1f(program.uniform("step_size"), static_cast<float>(step_number(x)));
    glViewport(x, 0, 1, 1);
    gpu.painter.quad().draw();
  }
  const Image faded = gpu.reader.sample(target, steps);
  expect(faded, reference::generate(steps, [&](int x, int) {
           // The start may have been rounded on upload, and then the difference either way.
           const Color stored = reference::encoded(format, reference::decoded(format, start) - step_number(x));
           return gpu.reader.tolerant(
               reference::as_sampled(format, reference::around(stored, 2.0 * reference::step_at(format, owed, start))));
         }));
  // The last step is too small for any float, so that pixel shows what an unchanged texel reads as.
  const auto fall = [&](int x) { return faded.at(steps.width - 1, 0).r - faded.at(x, 0).r; };
  // Rounding to nearest at most doubles a step. A driver that rounds down makes far more of a tiny one.
  int lost = 0;
  while (fall(lost) > 0 && fall(lost) < 2.1 * step_number(lost)) ++lost;
  const char* beyond = fall(lost) > 0 ? "smaller steps are rounded down, and fade too fast" : "smaller steps stall";
  return lost == 0 ? Observation{{}, "not even a step of 0.2 is kept"} : Observation{step_number(lost - 1), beyond};
}

}  // namespace

Checks step_checks() {
  const engine::Wording wording{
      "With dithering off, subtracts steps of 0.2, 0.1, 0.05 and so on from a texel near 0.49 in one ping-pong pass. "
      "The value is the smallest step that lowered it by about that much.",
      "Use a wider format, or apply a larger step less often.",
      "Slow fades and simulations stall, or move by wrong amounts."};
  Checks checks;
  for (const spec::Format& format : spec::formats()) {
    if (!format.is_color() || format.is_integer() || format.is_legacy() || format.kind == spec::Kind::shared_exponent)
      continue;
    checks.push_back({.id = {"raster", {{"topic", "smallest-step"}, {"format", format.name}}},
                      .wording = wording,
                      .promised = format.support.target & rules::shaders,
                      .optional = format.support.may_target & rules::shaders,
                      .run = std::bind_front(smallest_step, std::cref(format))});
  }
  return checks;
}

}  // namespace glproof::probes
