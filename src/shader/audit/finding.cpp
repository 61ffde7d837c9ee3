#include "shader/audit/finding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "shader/model/tokens.hpp"

namespace glproof::shader {
namespace {

/// {0} stands for the site's name.
struct Words {
  FindingKind kind;
  const char *message, *remedy;
};

Words words_for(Cause cause) {
  using enum FindingKind;
  switch (cause) {
    case Cause::unset_variable:
      return {unset, "`{0}` is read before it is set",
              "Give `{0}` a value first. An `out` parameter starts unset too, whatever the caller's variable holds."};
    case Cause::unset_output:
      return {unset, "the output `{0}` is not always written", "Write every channel of `{0}` on every path."};
    case Cause::missing_return:
      return {unset, "`{0}` can end without a return", "Return a value on every path of `{0}`."};
    case Cause::power:
      return {domain, "pow has a negative base, or a base of 0 with no positive exponent",
              "Write x * x for a square, and otherwise pow(abs(x), y) or pow(max(x, 0.0), y)."};
    case Cause::square_root:
      return {domain, "sqrt has a negative argument", "Write sqrt(max(x, 0.0)), or test x before the call."};
    case Cause::logarithm:
      return {domain, "{0} has an argument that is not positive", "Write {0}(max(x, 1e-20))."};
    case Cause::inverse_sine:
      return {domain, "{0} has an argument outside -1 to 1", "Write {0}(clamp(x, -1.0, 1.0))."};
    case Cause::inverse_hyperbolic:
      return {domain, "{0} has an argument outside its domain",
              "Keep it at 1 or more for acosh, and between -1 and 1 for atanh."};
    case Cause::angle_of_zero:
      return {domain, "both arguments of atan are 0", "Write x == 0.0 && y == 0.0 ? 0.0 : atan(y, x)."};
    case Cause::zero_normalized:
      return {domain, "normalize has a vector of no length", "Write v / max(length(v), 1e-20)."};
    case Cause::large_tanh:
      return {domain, "tanh has an argument so large that its formula overflows", "Write tanh(clamp(x, -10.0, 10.0))."};
    case Cause::crossed_clamp:
      return {domain, "the lower bound of clamp is above the upper",
              "Write clamp(x, low, high) in that order, or min(max(x, low), high)."};
    case Cause::crossed_smoothstep:
      return {domain, "the edges of smoothstep are reversed, which is undefined but usually works",
              "Write 1.0 - smoothstep(low, high, x), with low below high."};
    case Cause::large_shift:
      return {domain, "a shift is negative, or by 32 bits or more", "Write x << (n & 31)."};
    case Cause::negative_remainder:
      return {domain, "% has a negative operand", "Write a - a / b * b, or a & (b - 1) to wrap by a power of two."};
    case Cause::conversion:
      return {domain, "a float is converted to an integer type that cannot hold it",
              "Clamp it first. For a negative one, write uint(int(x))."};
    case Cause::division:
      return {division, "it divides by zero", "Test the divisor first, or keep it from zero, as in x / max(y, 1e-20)."};
    case Cause::index:
      return {index, "an index into `{0}` is out of range", "Write clamp(i, 0, LENGTH - 1)."};
    case Cause::texel:
      return {index, "texelFetch reads outside the texture, which gives zero only in WebGL",
              "Write clamp(at, ivec2(0), textureSize(image, 0) - 1), or test the place first."};
    case Cause::derivative:
      return {derivative, "a derivative is taken in flow that differs between neighbouring pixels",
              "Take it before the branch, the loop, the return or the discard."};
    case Cause::mipmap_level:
      return {derivative, "a mipmapped texture is read in flow that differs between neighbouring pixels",
              "Read it before the branch, or use textureLod or textureGrad."};
    case Cause::trigonometry:
      return {precision, "the error that GPUs may have in sin, cos or atan is amplified until it shows",
              "For a hash, use integer arithmetic on highp uint, or a noise texture. Otherwise keep the angle small, "
              "with mod."};
    case Cause::filtering:
      return {precision, "the error that GPUs may have in filtering a texture or in choosing its level shows",
              "Use textureLod, or texelFetch with your own mix."};
    case Cause::coarse_derivative:
      return {precision, "it shows whether the GPU takes one derivative for each pixel or for each four",
              "Work the derivative out from a formula."};
    case Cause::half_float:
      return {mediump, "a float needs more range or precision than mediump promises",
              "Declare it highp, or write `precision highp float;`."};
    case Cause::short_integer:
      return {mediump, "an integer needs more than the 16 bits that mediump promises",
              "Declare it highp, or write `precision highp int;`. In a fragment shader, int and uint are mediump by "
              "default."};
    default:
      return {precision, "the rounding that GPUs may differ in is amplified until it shows",
              "Add a small offset before floor, mod or a comparison of an exact value; keep numbers small; and make a "
              "hash of integers."};
  }
}

bool accepts(std::string_view line, FindingKind kind) {
  constexpr std::string_view mark = "glproof:";
  const std::string lower = lower_case(line);
  const std::size_t at = lower.find(mark);
  if (at == std::string::npos) return false;
  std::string_view rest = std::string_view(lower).substr(at + mark.size());
  if (take_token(rest) != "accept") return false;
  do {
    if (take_token(rest) == name_of(kind)) return true;
  } while (take_token(rest) == ",");
  return false;
}

}  // namespace

Finding finding_at(const Site& site) {
  const auto [kind, message, remedy] = words_for(site.cause);
  return {.kind = kind,
          .place = site.place,
          .message = fmt::format(fmt::runtime(message), site.name),
          .remedy = fmt::format(fmt::runtime(remedy), site.name)};
}

bool is_accepted_in(std::string_view text, int line, FindingKind kind) {
  for (int number = 1; number <= line && !text.empty(); ++number) {
    const std::string_view each = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(each.size() + 1, text.size()));
    if ((number == line || (number == line - 1 && next_token(each) == "/")) && accepts(each, kind)) return true;
  }
  return false;
}

}  // namespace glproof::shader
