// What each operation may give in place of the exact result. The bounds are those of GLSL ES 3.10 section 4.7.1 and
// GLSL 4.60 section 4.7.1. Those leave the trigonometric functions open, which get an error of up to 2^-11.
#include <algorithm>
#include <cmath>
#include <limits>

#include "shader/machine/machine.hpp"
#include "shader/machine/math.hpp"

namespace glproof::shader {
namespace {

constexpr float last_place = 0x1p-23F, trigonometric_error = 0x1p-11F;

/// Both small and large, of either sign.
std::uint32_t stand_in(const Liberty& liberty, const Instruction& instruction) {
  const std::uint32_t dice = liberty.dice(instruction.site * 16 + instruction.second);
  const float size = (1 + static_cast<float>(dice % 64) / 64) * (liberty.seed() / 4 % 2 == 0 ? 1 : 0.125F);
  const unsigned sort = liberty.seed() % 4;
  switch (static_cast<Undefined>(instruction.first)) {
    case Undefined::real:
      return bits_of(std::array{std::numeric_limits<float>::quiet_NaN(), 4 * size, -0.6F * size, 0.0F}[sort]);
    case Undefined::infinity:
      return bits_of(std::array{math::infinity, -math::infinity, 1e30F, math::infinity}[sort]);
    case Undefined::whole:
      return std::array{~0U, 1 + dice % 7, 0x10000U + dice % 0x7FFF0000U, 0U}[sort];
    default:
      return bits_of(sort % 2 == 0);
  }
}

/// All ones if it is, for numbers below 2^31. The compiler makes a branch of a comparison, which does not vectorise.
std::uint32_t is_less(std::uint32_t a, std::uint32_t b) { return 0 - ((a - b) >> 31); }

/// For one lane.
struct Errors {
  Liberty liberty;

  /// An operation on NaN need not give NaN, and a subnormal number may become 0.
  [[nodiscard]] float settled(float x) const {
    const std::uint32_t size = bits_of(x) & 0x7FFFFFFF;
    const std::uint32_t is_nan = is_less(bits_of(math::infinity), size) & is_less(0, liberty.seed() % 4);
    const std::uint32_t kept = bits_of(x) & ~is_less(size, bits_of(math::least_normal));
    return real((is_nan & bits_of(static_cast<float>(liberty.seed() % 4) - 2)) | (~is_nan & kept));
  }

  /// The rounding mode is undefined, so a result that a float cannot hold may become either neighbour.
  [[nodiscard]] float rounded(float nearest, float rest) const {
    const std::uint32_t bits = bits_of(nearest), lost = bits_of(rest) & 0x7FFFFFFF;
    const std::uint32_t towards_rest = 1 - 2 * ((bits ^ bits_of(rest)) >> 31);
    const std::uint32_t moves = is_less(0, lost) & is_less(lost, bits & 0x7FFFFFFF) &
                                is_less(lost, bits_of(math::infinity)) & (0 - (liberty.dice(bits) & 1));
    return settled(real(bits + (towards_rest & moves)));
  }

  [[nodiscard]] float sum(float a, float b) const {
    const float nearest = a + b, part = nearest - a;
    return rounded(nearest, (a - (nearest - part)) + (b - part));
  }

  [[nodiscard]] float product(float a, float b) const {
    return rounded(a * b, static_cast<float>(static_cast<double>(a) * b - a * b));
  }

  [[nodiscard]] float off_by(float x, float places) const {
    return settled(x * (1 + places * last_place * liberty.error(bits_of(x))));
  }

  /// GPUs multiply by a reciprocal, which is exact only for a power of two.
  [[nodiscard]] float quotient(float a, float b) const {
    const float nearest = math::divide(a, b);
    const float error = (bits_of(b) & 0x7FFFFF) == 0 ? 0 : liberty.error(bits_of(b) + bits_of(a) * 31);
    return settled(nearest * (1 + last_place * error));
  }

  /// The error of a power grows with that of its exponent.
  [[nodiscard]] float exponential(float x, float more_places) const {
    const auto exponent = static_cast<float>(static_cast<std::int32_t>(bits_of(x) >> 23 & 0xFF) - 127);
    return off_by(x, x == 1 ? 0 : math::within(2 + std::abs(exponent) + more_places, 0.0F, 1e5F));
  }

  [[nodiscard]] float logarithm(float x) const {
    const auto nearest = static_cast<float>(math::log2(x));
    return off_by(nearest, 2) + (nearest == 0 ? 0 : 0x1p-22F * liberty.error(bits_of(x)));
  }

  /// GPUs use polynomials or tables, so most of the error is smooth. Noise there would spoil every numeric gradient.
  [[nodiscard]] float smoothly_off(float x, float scale) const {
    const float square = x * scale * x * scale, ripple = 5 + square * (16 * square - 20);  // Chebyshev's fifth, over x.
    return x * (1 + trigonometric_error * (liberty.error(1) + liberty.error(2) * ripple) / 2);
  }

  /// Reducing a large angle loses its low bits.
  [[nodiscard]] float wave(float x, double quarter_turns) const {
    const double turns = x * std::numbers::inv_pi * (1 + static_cast<double>(last_place * liberty.error(bits_of(x))));
    const auto nearest = static_cast<float>(math::sine_of_half_turns(turns + quarter_turns / 2));
    return settled(math::within(off_by(smoothly_off(nearest, 1), x == 0 ? 0 : 4), -1.0F, 1.0F));
  }

  /// Whether a 16-bit float is rounded towards zero. The first two GPUs have one rule each.
  [[nodiscard]] bool cuts_off(float x) const {
    return (liberty.seed() < 2 ? liberty.seed() : liberty.dice(bits_of(x))) % 2 == 1;
  }

  /// The two usual formulas differ at the ends.
  [[nodiscard]] float mix(float a, float b, float t) const {
    const bool is_weighted = liberty.seed() % 2 == 0;
    const float weight = is_weighted ? 1 : 0;
    return sum(a * (1 - weight * t), product(b - real(bits_of(a) & ~bits_of(is_weighted)), t));
  }
};

// clang-format off
GLPROOF_VECTORISED void compute_loosely(Op op, Errors errors, std::uint32_t* to, const Lanes& a, const Lanes& b, const Lanes& c) {
  const auto reals = [&](auto function) { for_lanes<float>(to, a, b, c, function); };
  const bool is_odd = errors.liberty.seed() % 2 == 1;
  switch (op) {
    case Op::add: return reals([=](float x, float y) { return errors.sum(x, y); });
    case Op::subtract: return reals([=](float x, float y) { return errors.sum(x, -y); });
    case Op::multiply: return reals([=](float x, float y) { return errors.product(x, y); });
    case Op::divide: return reals([=](float x, float y) { return errors.quotient(x, y); });
    case Op::mix: return reals([=](float x, float y, float t) { return errors.mix(x, y, t); });
    case Op::round: return reals([=](float x) { return std::abs(x - std::trunc(x)) == 0.5F ? x + (is_odd ? 0.5F : -0.5F) : std::nearbyint(x); });
    case Op::square_root: return reals([=](float x) { return errors.off_by(math::square_root(x), x == 1 ? 0 : 2); });
    case Op::inverse_square_root: return reals([=](float x) { return errors.off_by(math::inverse_square_root(x), x == 1 ? 0 : 2); });
    case Op::exp2: return reals([=](float x) { return errors.exponential(static_cast<float>(math::exp2(x)), 0); });
    case Op::power: return reals([=](float x, float y) { return errors.exponential(math::power(x, y), 2 * std::abs(y)); });
    case Op::log2: return reals([=](float x) { return errors.logarithm(x); });
    case Op::sine: return reals([=](float x) { return errors.wave(x, 0); });
    case Op::cosine: return reals([=](float x) { return errors.wave(x, 1); });
    case Op::angle: return reals([=](float y, float x) { return errors.off_by(errors.smoothly_off(math::angle(y, x), 0.3F), 2); });
    case Op::interpolated: return reals([=](float x) { return errors.off_by(x, x == 1 ? 0 : 4); });
    case Op::half_float: return reals([=](float x) { return math::rounded_to_half(x, errors.cuts_off(x)); });
    case Op::short_signed: return reals([](float x) { return static_cast<std::int32_t>(bits_of(x) << 16) >> 16; });
    case Op::short_unsigned: return reals([](float x) { return bits_of(x) & 0xFFFF; });
    default: return;
  }
}
// clang-format on

/// Returns the lanes that it replaced.
GLPROOF_VECTORISED LaneSet replace_where(std::uint32_t* to, const Lanes& value, const Lanes& truths,
                                         std::uint32_t bits) {
  for_lanes<std::uint32_t>(to, truths, value, value,
                           [=](std::uint32_t truth, std::uint32_t x) { return (truth & bits) | (~truth & x); });
  return true_lanes(truths);
}

}  // namespace

void Machine::run_loosely(const Instruction& instruction) {
  const Op op = instruction.loosened;
  std::uint32_t* const to = registers_[instruction.to].data();
  const Lanes &a = registers_[instruction.a], &b = registers_[instruction.b];
  if (op == Op::undefined) {
    const bool has_happened = (replace_where(to, a, b, stand_in(liberty_, instruction)) & active_) != 0;
    if (has_happened && std::ranges::find(undefined_sites_, instruction.site) == undefined_sites_.end())
      undefined_sites_.push_back(instruction.site);
  } else if (op == Op::across || op == Op::upward) {
    differentiate(instruction, op, liberty_.seed() % 3);
  } else if (op == Op::level || op == Op::sample) {
    use_texture(instruction, op, &liberty_);
  } else {
    compute_loosely(op, {liberty_}, to, a, b, registers_[instruction.c]);
  }
}

}  // namespace glproof::shader
