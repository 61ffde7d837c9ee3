#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "embedded/precision_glsl.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

/// Pixel n adds a number n + 1 bits below 2048. The pixels that stay white count the bits of the mantissa.
int mantissa_bits(Gpu& gpu, const std::string& precision, int expression) {
  constexpr Size most_bits{23, 1};
  const gl::Program program = gl::fragment_program(
      gpu.driver, embedded::precision_glsl, {{{"PRECISION", precision}, {"EXPRESSION", std::to_string(expression)}}});
  const gl::Texture white = gl::make_texture(gpu.driver, spec::format("rgba8"), Image{Color(1)});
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

Observation float_precision(const std::string& precision, GLenum type, Gpu& gpu) {
  std::array<GLint, 2> range{};
  GLint claimed = 0;
  glGetShaderPrecisionFormat(GL_FRAGMENT_SHADER, type, range.data(), &claimed);
  if (claimed == 0) throw gl::Declined(fmt::format("fragment shaders have no {}", precision));
  const int fewest =
      std::min({mantissa_bits(gpu, precision, 0), mantissa_bits(gpu, precision, 1), mantissa_bits(gpu, precision, 2)});
  // Some drivers count the implicit leading bit of a 32-bit float, and claim 24.
  if (fewest < std::min(claimed, 23))
    throw gl::Wrong("", fmt::format("the {} bits claimed", claimed), fmt::format("{} bits", fewest));
  return {fewest, fmt::format("{} bits claimed", claimed)};
}

Observation sampler_precision(bool is_default, Gpu& gpu) {
  if (!gpu.driver.has_highp()) throw gl::Unavailable("without highp, a fragment shader cannot hold the value");
  constexpr double stored = 100000.5;
  const gl::Texture texture = gl::make_texture(gpu.driver, spec::format("rgba32f"), Image{Color(stored)});
  const double fetched = gpu.reader.sample(texture, {1, 1}, {.default_precision = is_default}).at(0, 0).r;
  // lowp reaches 2, and ES 2.0 leaves the precision of a fetch open.
  const bool is_exact = !is_default && gpu.driver.has(rules::integer_shaders);
  if (is_exact ? fetched != stored : fetched < 1.99)
    throw gl::Wrong("", is_exact ? "100000.5" : "2 or more", fmt::to_string(fetched));
  return fetched > 2 * stored ? Observation{{}, "the value overflowed"} : Observation{fetched};
}

}  // namespace

Checks precision_checks() {
  const char* adds_one =
      "Adds 1 to growing powers of two in several fragment shader expressions. The value is the fewest mantissa bits "
      "seen (10 is a 16-bit float, 23 a 32-bit one), and must not be below what glGetShaderPrecisionFormat claims.";
  const char* fetches = "Fetches 100000.5 from an rgba32f texture through a sampler. The value is what arrived.";
  const char* rounds = "Gradients show bands, and animations and large coordinates jitter.";
  const char* narrows = "Values read from float textures lose their range or their precision.";
  const Rule float_texture = es(3, 0) | es("OES_texture_float");
  const auto id = [](const char* topic, const char* precision) {
    return engine::Id("glsl", {{"topic", topic}, {"precision", precision}});
  };
  return {
      {.id = id("precision", "mediump"),
       .wording = {adds_one, "Declare coordinates, sums and times as highp.", rounds},
       .promised = es(),
       .run = std::bind_front(float_precision, "mediump", GL_MEDIUM_FLOAT)},
      {.id = id("precision", "highp"),
       .wording = {adds_one, "Keep values small, or do the precise work in the vertex shader.", rounds},
       .promised = es(3, 0),
       .optional = es(),
       .run = std::bind_front(float_precision, "highp", GL_HIGH_FLOAT)},
      {.id = id("sampler-precision", "default"),
       .wording = {fetches, "Declare the sampler as highp; the default is lowp.", narrows},
       .promised = float_texture,
       .run = std::bind_front(sampler_precision, true)},
      {.id = id("sampler-precision", "highp"),
       .wording = {fetches, "Split wide values over several channels.", narrows},
       .promised = es(3, 0),
       .optional = float_texture,
       .run = std::bind_front(sampler_precision, false)},
  };
}

}  // namespace glproof::probes
