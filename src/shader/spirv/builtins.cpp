// The built-in functions that work on each scalar by itself, by their formulas in chapter 8 of GLSL 4.60.
#include <fmt/format.h>
#include <spirv/unified1/GLSL.std.450.h>

#include <numbers>

#include "shader/spirv/operations.hpp"

namespace glproof::shader::spirv {
namespace {

constexpr auto pi = std::numbers::pi_v<float>;

Real exponential(Real x) { return (x * std::numbers::log2e_v<float>).apply(Op::exp2); }
Real logarithm(Real x) { return x.apply(Op::log2) * std::numbers::ln2_v<float>; }
Real root(Real x) { return x.apply(Op::square_root); }
Real other_side(Real x) { return root((x.constant(1) - x) * (x + 1)); }
Real clamped(Real x, float low, float high) {
  return x.apply(Op::maximum, x.emit.number(low)).apply(Op::minimum, x.emit.number(high));
}
Real with_sign_of(Real x, Real sign) {
  return x.apply(Op::bit_xor, x.emit(Op::bit_and, sign.at, x.emit.constant(0x80000000)));
}
Real chosen(Register truth, Real a, Real b) { return {a.emit, a.emit(Op::select, truth, a.at, b.at)}; }

Real power(Real x, Real y) {
  const Register is_outside = x.emit(Op::bit_or, x < 0, x.emit(Op::bit_and, x.is_zero(), y <= 0));
  return x.apply(Op::power, y.at).undefined_where(is_outside, Cause::power);
}

/// By its formula, it is infinity over infinity once e to the x overflows.
Real hyperbolic_tangent(Real x) {
  const Real square = exponential(clamped(x, -10, 10) * 2);
  return ((square - 1) / (square + 1)).undefined_where(x.magnitude() > 88, Cause::large_tanh);
}

Real smoothstep(Real low, Real high, Real x) {
  const Real t = clamped((x - low) / (high - low), 0, 1);
  return (t * t * (t * -2 + 3))
      .undefined_where(x.emit(Op::less, high.at, low.at), Cause::crossed_smoothstep)
      .undefined_where(x.emit(Op::equal, high.at, low.at), Cause::division);
}

/// In two steps, since a float cannot hold every power of two that may be needed.
Real scaled(Real x, Register exponent) {
  const Real half = Real{x.emit, x.emit(Op::from_signed, exponent)} * 0.5F;
  const auto two_to = [&](Real whole) {
    return clamped(whole + 127, 0, 254).apply(Op::to_signed).apply(Op::shift_left, x.emit.constant(23));
  };
  return x * two_to(half.apply(Op::floor)) * two_to((half + 0.5F).apply(Op::floor));
}

std::optional<Real> real_result(std::uint32_t number, const Operation& in, int i) {
  Emitter& emit = in.emit;
  const Real x = in.real(0, i), one = x.constant(1), zero = x.constant(0);
  const auto y = [&] { return in.real(1, i); };
  const auto z = [&] { return in.real(2, i); };
  // clang-format off
  switch (number) {
    case GLSLstd450Round: return x.apply(Op::round);
    case GLSLstd450RoundEven: return x.apply(Op::round_even);
    case GLSLstd450Trunc: return x.apply(Op::truncate);
    case GLSLstd450FAbs: return x.magnitude();
    case GLSLstd450FSign: return chosen(x > 0, one, chosen(x < 0, x.constant(-1), zero));
    case GLSLstd450Floor: return x.apply(Op::floor);
    case GLSLstd450Ceil: return zero - (-x).apply(Op::floor);
    case GLSLstd450Fract: return x.apply(Op::fract);
    case GLSLstd450Radians: return x * (pi / 180);
    case GLSLstd450Degrees: return x * (180 / pi);
    case GLSLstd450Sin: return x.apply(Op::sine);
    case GLSLstd450Cos: return x.apply(Op::cosine);
    case GLSLstd450Tan: return x.apply(Op::sine) / x.apply(Op::cosine);
    case GLSLstd450Asin: return x.apply(Op::angle, other_side(x).at).undefined_where(x.magnitude() > 1, Cause::inverse_sine, "asin");
    case GLSLstd450Acos: return other_side(x).apply(Op::angle, x.at).undefined_where(x.magnitude() > 1, Cause::inverse_sine, "acos");
    case GLSLstd450Atan: return x.apply(Op::angle, one.at);
    case GLSLstd450Atan2: return x.apply(Op::angle, y().at).undefined_where(emit(Op::bit_and, x.is_zero(), y().is_zero()), Cause::angle_of_zero);
    case GLSLstd450Sinh: return (exponential(x) - exponential(-x)) * 0.5F;
    case GLSLstd450Cosh: return (exponential(x) + exponential(-x)) * 0.5F;
    case GLSLstd450Tanh: return hyperbolic_tangent(x);
    case GLSLstd450Asinh: return with_sign_of(logarithm(x.magnitude() + root(x * x + 1)), x);
    case GLSLstd450Acosh: return logarithm(x + root(x * x - 1)).undefined_where(x < 1, Cause::inverse_hyperbolic, "acosh");
    case GLSLstd450Atanh: return (logarithm((x + 1) / (one - x)) * 0.5F).undefined_where(x.magnitude() >= 1, Cause::inverse_hyperbolic, "atanh");
    case GLSLstd450Pow: return power(x, y());
    case GLSLstd450Exp: return exponential(x);
    case GLSLstd450Exp2: return x.apply(Op::exp2);
    case GLSLstd450Log: return logarithm(x).undefined_where(x <= 0, Cause::logarithm, "log");
    case GLSLstd450Log2: return x.apply(Op::log2).undefined_where(x <= 0, Cause::logarithm, "log2");
    case GLSLstd450Sqrt: return root(x).undefined_where(x < 0, Cause::square_root);
    case GLSLstd450InverseSqrt: return x.apply(Op::inverse_square_root).undefined_where(x <= 0, Cause::logarithm, "inversesqrt");
    case GLSLstd450FMin: case GLSLstd450NMin: return x.apply(Op::minimum, y().at);
    case GLSLstd450FMax: case GLSLstd450NMax: return x.apply(Op::maximum, y().at);
    case GLSLstd450FClamp: case GLSLstd450NClamp:
      return x.apply(Op::maximum, y().at).apply(Op::minimum, z().at).undefined_where(emit(Op::less, z().at, y().at), Cause::crossed_clamp);
    case GLSLstd450FMix: return x.apply(Op::mix, y().at, z().at);
    case GLSLstd450Step: return chosen(emit(Op::less, y().at, x.at), zero, one);
    case GLSLstd450SmoothStep: return smoothstep(x, y(), z());
    case GLSLstd450Fma: return x * y() + z();
    case GLSLstd450Ldexp: return scaled(x, y().at);
    default: return std::nullopt;
  }
  // clang-format on
}

Register whole_result(std::uint32_t number, const Operation& in, int i) {
  Emitter& emit = in.emit;
  const Op less = in.result.scalar == Scalar::signed_whole ? Op::less_signed : Op::less_unsigned;
  const auto least = [&](Register a, Register b) { return emit(Op::select, emit(less, b, a), b, a); };
  const auto most = [&](Register a, Register b) { return emit(Op::select, emit(less, a, b), b, a); };
  const auto top_bit = [&](Register a) { return emit(Op::subtract_whole, emit(Op::bit_width, a), emit.constant(1)); };
  const Register x = in.at(0, i), opposite = emit(Op::subtract_whole, 0, x), is_negative = emit(Op::less_signed, x, 0);
  // clang-format off
  switch (number) {
    case GLSLstd450SAbs: return most(x, opposite);
    case GLSLstd450SSign: return emit(Op::subtract_whole, is_negative, emit(Op::less_signed, 0, x));
    case GLSLstd450SMin: case GLSLstd450UMin: return least(x, in.at(1, i));
    case GLSLstd450SMax: case GLSLstd450UMax: return most(x, in.at(1, i));
    case GLSLstd450SClamp: case GLSLstd450UClamp:
      return emit.undefined(least(most(x, in.at(1, i)), in.at(2, i)), emit(less, in.at(2, i), in.at(1, i)), Undefined::whole, Cause::crossed_clamp);
    case GLSLstd450FindILsb: return top_bit(emit(Op::bit_and, x, opposite));
    case GLSLstd450FindSMsb: return top_bit(emit(Op::bit_xor, x, is_negative));
    case GLSLstd450FindUMsb: return top_bit(x);
    default: throw Beyond(fmt::format("the built-in function {} of GLSL.std.450", number));
  }
  // clang-format on
}

Registers split(bool is_modf, const Operation& in) {
  Emitter& emit = in.emit;
  Registers firsts, seconds;
  for (const Register each : in[0]) {
    const Real x{emit, each}, whole = x.apply(Op::truncate);
    const Register exponent =
        emit(Op::subtract_whole, x.magnitude().apply(Op::shift_right, emit.constant(23)).at, emit.constant(126));
    const Register mantissa = emit(Op::select, emit.constant(0x7F800000), emit.number(0.5F), each);
    firsts.push_back(is_modf ? (x - whole).at : emit(Op::select, x.is_zero(), 0, mantissa));
    seconds.push_back(is_modf ? whole.at : emit(Op::select, x.is_zero(), 0, exponent));
  }
  firsts.insert(firsts.end(), seconds.begin(), seconds.end());
  return firsts;
}

}  // namespace

Registers lower_builtin(std::uint32_t number, const Operation& operation) {
  if (number == GLSLstd450Modf || number == GLSLstd450ModfStruct) return split(true, operation);
  if (number == GLSLstd450Frexp || number == GLSLstd450FrexpStruct) return split(false, operation);
  if (std::optional<Registers> result = lower_geometry(number, operation)) return *result;
  if (std::optional<Registers> result = lower_packing(number, operation)) return *result;
  return operation.each([&](int scalar) {
    const std::optional<Real> result = real_result(number, operation, scalar);
    return result ? result->at : whole_result(number, operation, scalar);
  });
}

}  // namespace glproof::shader::spirv
