#include "engine/gl/texture_reader.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "core/spec/rules.hpp"
#include "embedded/digits_glsl.hpp"
#include "engine/gl/blitter.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/relay.hpp"
#include "engine/gl/state.hpp"

namespace glproof::gl {
namespace {

using reference::Color;

/// The digits that are read, the most significant first.
struct Digits {
  int count;
  int top_exponent;  ///< The first digit counts units of 2^(top_exponent - 8).
};

Digits digits_for(Numbers numbers, bool has_highp) {
  if (numbers != Numbers::floats) return {4, 32};
  return has_highp ? Digits{8, 24} : Digits{3, 8};  // mediump only reaches 2^14.
}

/// Each digit has a tile of the canvas, so that one glReadPixels brings back all of them.
constexpr int tiles_across = 4;

glm::ivec2 tile_origin(int digit, Size size) {
  return {digit % tiles_across * size.width, digit / tiles_across * size.height};
}

Color value_at(const reference::Image& tiles, Size size, int x, int y, Digits digits, Numbers numbers) {
  Color value(0), top_bit(0);
  for (int digit = 0; digit < digits.count; ++digit) {
    const glm::ivec2 origin = tile_origin(digit, size);
    Color byte = glm::round(tiles.at(origin.x + x, origin.y + y) * 255.0);
    if (digit == 0) {
      top_bit = glm::step(128.0, byte);
      byte -= 128.0 * top_bit;
    }
    value += byte * std::ldexp(1, digits.top_exponent - 8 * (digit + 1));
  }
  if (numbers == Numbers::floats) return value * (1.0 - 2.0 * top_bit);
  return value + top_bit * (numbers == Numbers::signed_whole ? -0x1p31 : 0x1p31);
}

/// Returns how many texture units that takes.
int bind_in_company(const Texture& texture, const Company& company) {
  const int last = static_cast<int>(company.others.size());
  for (int unit = last; unit >= 0; --unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    (unit == company.place ? texture : company.others[unit < company.place ? unit : unit - 1]).bind();
  }
  return last + 1;
}

}  // namespace

TextureReader::TextureReader(const Driver& driver) : driver_(driver), quad_(quad(driver)) {}

const Program& TextureReader::program_for(const Sampling& sampling, int images) {
  constexpr std::array types{"sampler2D", "usampler2D", "isampler2D"};
  const std::string type =
      std::string(sampling.default_precision ? "lowp " : "") + types.at(static_cast<int>(sampling.numbers));
  const std::pair key(type, images);
  if (const auto found = programs_.find(key); found != programs_.end()) return found->second;
  const Preamble preamble{{{"SAMPLER", type},
                           {"IMAGES", std::to_string(images)},
                           {"WHOLE_NUMBERS", sampling.numbers == Numbers::floats ? "0" : "1"}}};
  Program program = fragment_program_with(driver_,
                                          {{"vec4", "window"},
                                           {"int", "place"},
                                           {"int", "shift"},
                                           {"float", "scale"},
                                           {"float", "ceiling"},
                                           {"float", "sign_weight"}},
                                          embedded::digits_glsl, preamble);
  program.use();
  for (int unit = 1; unit < images; ++unit)
    glUniform1i(program.uniform(("image" + std::to_string(unit)).c_str()), unit);
  return programs_.emplace(key, std::move(program)).first->second;
}

reference::Image TextureReader::sample(const Texture& texture, Size size, const Sampling& sampling,
                                       const Company& company) {
  throw_on_error("drawing");
  reset_state(driver_);
  if (!canvas_) canvas_.emplace(driver_);
  canvas_->begin();
  const int images = bind_in_company(texture, company);
  if (!driver_.has(spec::rules::shaders)) return sample_fixed_function(size, sampling);

  const Program& program = program_for(sampling, images);
  program.use();
  glUniform1i(program.uniform("place"), company.place);
  glUniform4f(program.uniform("window"), sampling.origin.x, sampling.origin.y, sampling.extent.x, sampling.extent.y);
  const Digits digits = digits_for(sampling.numbers, driver_.has_highp());
  quad_.bind();
  for (int digit = 0; digit < digits.count; ++digit) {
    const int exponent = digits.top_exponent - 8 * digit;
    glUniform1i(program.uniform("shift"), exponent - 8);
    glUniform1f(program.uniform("scale"), std::ldexp(1.0F, -exponent));
    glUniform1f(program.uniform("ceiling"), digit == 0 ? 0.499F : driver_.has_highp() ? 0x1p24F : 0x1p11F);
    glUniform1f(program.uniform("sign_weight"), digit == 0 ? 128 : 0);
    const glm::ivec2 origin = tile_origin(digit, size);
    glViewport(origin.x, origin.y, size.width, size.height);
    quad_.draw_bound();
  }
  const reference::Image tiles = read_pixels({tiles_across * size.width, 2 * size.height});
  return reference::generate(size, [&](int x, int y) { return value_at(tiles, size, x, y, digits, sampling.numbers); });
}

reference::Image TextureReader::sample_fixed_function(Size size, const Sampling& sampling) {
  glViewport(0, 0, size.width, size.height);
  glAlphaFunc(GL_GEQUAL, 0);  // Always passes, and does what COMPILE_ONCE does in a shader.
  if (driver_.is_llvmpipe()) glEnable(GL_ALPHA_TEST);
  Blitter(driver_).show({sampling.origin, sampling.extent});
  glDisable(GL_ALPHA_TEST);
  return read_pixels(size);
}

reference::Range TextureReader::tolerant(const reference::Range& exact) const {
  if (!driver_.has(spec::rules::shaders)) {
    return reference::Range{glm::clamp(exact.low, 0.0, 1.0), glm::clamp(exact.high, 0.0, 1.0)}.widened(
        Color(1.0 / 255));
  }
  // Two steps of a 32-bit float from GLSL 1.30 and ES 3.00; before, what ES 2.0 asks of highp or of mediump.
  const double relative = driver_.has(spec::rules::integer_shaders) ? 0x1p-22 : driver_.has_highp() ? 0x1p-16 : 0x1p-10;
  const Digits digits = digits_for(Numbers::floats, driver_.has_highp());
  return exact.widened(glm::max(glm::abs(exact.low), glm::abs(exact.high)) * relative +
                       std::ldexp(1, digits.top_exponent - 8 * digits.count));
}

}  // namespace glproof::gl
