#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cases.hpp"
#include "core/spec/rules.hpp"
#include "embedded/precision_glsl.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::probes {
namespace {

using harness::Finding;
using harness::Gpu;
using reference::Color;

/// Pixel n adds a number n + 1 bits below 2048. The pixels that stay white count the bits of the mantissa.
int mantissa_bits(Gpu& gpu, const std::string& precision, int expression) {
  constexpr Size most_bits{23, 1};
  const gl::Program program = gl::fragment_program(
      gpu.driver, embedded::precision_glsl, {{{"PRECISION", precision}, {"EXPRESSION", std::to_string(expression)}}});
  const gl::Texture white = gl::make_texture(gpu.driver, spec::format("rgba8"), reference::Image{Color(1)});
  const gl::Canvas canvas(gpu.driver, most_bits);
  canvas.begin();
  program.use();
  glUniform1f(program.uniform("large"), 2048);
  glUniform1f(program.uniform("same"), 2048);
  for (int x = 0; x < most_bits.width; ++x) {
    glUniform1f(program.uniform("small"), std::ldexp(2048.0F, -x - 1));
    glViewport(x, 0, 1, 1);
    gpu.painter.quad().draw();
  }
  const std::vector<Color> kept = gl::read_pixels(most_bits).texels;
  return static_cast<int>(std::ranges::find_if(kept, [](const Color& pixel) { return pixel != Color(1); }) -
                          kept.begin());
}

Finding float_precision(const std::string& precision, GLenum type, Gpu& gpu) {
  std::array<GLint, 2> range{};
  GLint claimed = 0;
  glGetShaderPrecisionFormat(GL_FRAGMENT_SHADER, type, range.data(), &claimed);
  if (claimed == 0) throw gl::Declined(fmt::format("fragment shaders have no {}", precision));
  const int fewest =
      std::min({mantissa_bits(gpu, precision, 0), mantissa_bits(gpu, precision, 1), mantissa_bits(gpu, precision, 2)});
  // Some drivers count the implicit leading bit of a 32-bit float, and claim 24.
  if (fewest < std::min(claimed, 23))
    throw harness::Wrong("", fmt::format("the {} bits claimed", claimed), fmt::format("{} bits", fewest));
  return {fewest, fmt::format("{} bits claimed", claimed)};
}

Finding sampler_precision(bool is_default, Gpu& gpu) {
  if (!gpu.driver.has_highp()) throw gl::Unavailable("without highp, a fragment shader cannot hold the value");
  constexpr double stored = 100000.5;
  const gl::Texture texture = gl::make_texture(gpu.driver, spec::format("rgba32f"), reference::Image{Color(stored)});
  const double fetched = gpu.sampler.sample(texture, {1, 1}, {.default_precision = is_default}).at(0, 0).r;
  // lowp reaches 2, and ES 2.0 leaves the precision of a fetch open.
  const bool is_exact = !is_default && gpu.driver.has(spec::rules::integer_shaders);
  if (is_exact ? fetched != stored : fetched < 1.99)
    throw harness::Wrong("", is_exact ? "100000.5" : "2 or more", fmt::to_string(fetched));
  return fetched > 2 * stored ? Finding{{}, "the value overflowed"} : Finding{fetched};
}

}  // namespace

void add_precision_cases(std::vector<harness::Case>& cases) {
  cases.push_back({"glsl/precision/mediump", std::bind_front(float_precision, "mediump", GL_MEDIUM_FLOAT)});
  cases.push_back({"glsl/precision/highp", std::bind_front(float_precision, "highp", GL_HIGH_FLOAT)});
  cases.push_back({"glsl/sampler-precision/default", std::bind_front(sampler_precision, true)});
  cases.push_back({"glsl/sampler-precision/highp", std::bind_front(sampler_precision, false)});
}

}  // namespace glproof::probes
