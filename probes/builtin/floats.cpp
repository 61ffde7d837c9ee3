// GLSL ES 3.20 sections 5.9 and 8.1 to 8.5.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "probes/builtin/table.hpp"

namespace glproof::probes::builtin {
namespace {

using std::numbers::pi;

constexpr Domain some{-8, 8}, unit{-1, 1}, positive{0x1p-5, 40}, halves{-6, 6, 0.25}, direction{-0.7, 0.7};

Real sinh_of(Real x) { return (exp_of(x) - exp_of(-x)) / 2; }
Real cosh_of(Real x) { return (exp_of(x) + exp_of(-x)) / 2; }
Real length_of(const Reals& x) { return sqrt_of(dot(x, x)); }

/// Drivers also compute y * fract(x / y).
Real modulo(Real x, Real y) {
  const Real result = x - y * floor_of(x / y);
  return {result.value, result.error + y.value * (x / y).error};
}

/// Drivers also compute x + (y - x) * a.
Real blend(Real x, Real y, Real a) {
  const Real result = x * (1 - a) + y * a;
  return {result.value, std::max(result.error, (x + (y - x) * a).error)};
}

Real smooth_step(Real low, Real high, Real x) {
  Real t = (x - low) / (high - low);
  t.value = std::clamp(t.value, 0.0, 1.0);
  return regrouped(t * t * (3 - 2 * t));
}

Reals mapped(const Reals& vector, const std::function<Real(std::size_t)>& component) {
  Reals result;
  for (std::size_t i = 0; i < vector.size(); ++i) result.push_back(component(i));
  return result;
}

Reals distance_between(const Arguments& a) {
  const Reals &from = a[0].components, &to = a[1].components;
  return {length_of(mapped(from, [&](std::size_t i) { return from[i] - to[i]; }))};
}

Reals normalized(const Arguments& a) {
  const Reals& x = a[0].components;
  return mapped(x, [&](std::size_t i) { return x[i] / length_of(x); });
}

Reals crossed(const Arguments& a) {
  const Reals &x = a[0].components, &y = a[1].components;
  return mapped(x, [&](std::size_t i) { return x[(i + 1) % 3] * y[(i + 2) % 3] - y[(i + 1) % 3] * x[(i + 2) % 3]; });
}

Reals facing_forward(const Arguments& a) {
  const Reals& normal = a[0].components;
  const Real side = dot(a[2].components, a[1].components);
  return mapped(normal, [&](std::size_t i) {
    return std::abs(side.value) <= side.error ? open_result() : side.value < 0 ? normal[i] : -normal[i];
  });
}

Reals reflected(const Arguments& a) {
  const Reals &ray = a[0].components, &normal = a[1].components;
  return mapped(ray, [&](std::size_t i) { return regrouped(ray[i] - 2 * dot(normal, ray) * normal[i]); });
}

Reals refracted(const Arguments& a) {
  const Reals &ray = a[0].components, &normal = a[1].components;
  const Real eta = a[2].components[0], cosine = dot(normal, ray), k = 1 - eta * eta * (1 - cosine * cosine);
  return mapped(ray, [&](std::size_t i) {
    return k.value < -2 * k.error ? Real(0) : regrouped(eta * ray[i] - (eta * cosine + sqrt_of(k)) * normal[i]);
  });
}

Real significand_of(Real x) {
  int exponent = 0;
  return std::frexp(x.value, &exponent);
}

Real bits_of(Real x) { return std::bit_cast<std::uint32_t>(static_cast<float>(x.value)); }

// clang-format off
std::vector<Builtin> float_operators() {
  constexpr std::string_view mixed = "T(T,T) V(V,S) V(S,V)";
  return {
    {"op-add", "$0 + $1", mixed, {some}, each([](Real a, Real b) { return a + b; }), es100, Precision::lowp},
    {"op-subtract", "$0 - $1", mixed, {some}, each([](Real a, Real b) { return a - b; }), es100, Precision::lowp},
    {"op-multiply", "$0 * $1", mixed, {some}, each([](Real a, Real b) { return a * b; }), es100, Precision::lowp},
    {"op-divide", "$0 / $1", mixed, {some, positive}, each([](Real a, Real b) { return a / b; })},
    {"op-negate", "-$0", "T(T)", {some}, each([](Real x) { return -x; })},
    {"op-multiply-add", "$0 * $1 + $2", "T(T,T,T)", {some}, each([](Real a, Real b, Real c) { return a * b + c; })},
    {"fma", "fma($0, $1, $2)", "T(T,T,T)", {some}, each([](Real a, Real b, Real c) { return a * b + c; }), es320},
    {"to-int", "$I($0)", "I(T)", {{-500, 500}}, each([](Real x) { return Real(std::trunc(x.value)); })},
    {"to-uint", "$U($0)", "U(T)", {{0, 4e9}}, each([](Real x) { return Real(std::trunc(x.value)); }), es300},
  };
}

std::vector<Builtin> angles_and_powers() {
  return {
    {"radians", "radians($0)", "T(T)", {{-360, 360}}, each([](Real x) { return x * rounded_like(pi / 180, x); })},
    {"degrees", "degrees($0)", "T(T)", {some}, each([](Real x) { return x * rounded_like(180 / pi, x); })},
    {"sin", "sin($0)", "T(T)", {{-pi, pi}}, each([](Real x) { return roughly(std::sin(x.value), x); })},
    {"cos", "cos($0)", "T(T)", {{-pi, pi}}, each([](Real x) { return roughly(std::cos(x.value), x); })},
    {"tan", "tan($0)", "T(T)", {{-1.2, 1.2}},
     each([](Real x) { return roughly(std::tan(x.value), x, std::pow(std::cos(x.value), -2)); })},
    {"asin", "asin($0)", "T(T)", {{-0.98, 0.98}}, each([](Real x) { return roughly(std::asin(x.value), x); })},
    {"acos", "acos($0)", "T(T)", {{-0.98, 0.98}}, each([](Real x) { return roughly(std::acos(x.value), x); })},
    {"atan", "atan($0)", "T(T)", {some}, each([](Real x) { return roughly(std::atan(x.value), x); })},
    {"atan2", "atan($0, $1)", "T(T,T)", {some}, each([](Real y, Real x) {
       return y.value == 0 || x.value == 0 ? open_result() : roughly(std::atan2(y.value, x.value), x);
     })},
    {"sinh", "sinh($0)", "T(T)", {{-4, 4}}, each(sinh_of), es300},
    {"cosh", "cosh($0)", "T(T)", {{-4, 4}}, each(cosh_of), es300},
    {"tanh", "tanh($0)", "T(T)", {{-4, 4}}, each([](Real x) { return sinh_of(x) / cosh_of(x); }), es300},
    {"asinh", "asinh($0)", "T(T)", {{-2, 2}}, each([](Real x) { return roughly(std::asinh(x.value), x); }), es300},
    {"acosh", "acosh($0)", "T(T)", {{1.1, 8}}, each([](Real x) { return roughly(std::acosh(x.value), x); }), es300},
    {"atanh", "atanh($0)", "T(T)", {{-0.9, 0.9}}, each([](Real x) { return roughly(std::atanh(x.value), x); }), es300},
    {"pow", "pow($0, $1)", "T(T,T)", {{0x1p-5, 8}, {-2, 3}},
     each([](Real x, Real y) { return exp2_of(y * log2_of(x)); })},
    {"exp", "exp($0)", "T(T)", {{-6, 6}}, each(exp_of)},
    {"exp2", "exp2($0)", "T(T)", {some}, each(exp2_of)},
    {"log", "log($0)", "T(T)", {{0x1p-5, 8}}, each(log_of)},
    {"log2", "log2($0)", "T(T)", {{0x1p-5, 8}}, each(log2_of)},
    {"sqrt", "sqrt($0)", "T(T)", {positive}, each(sqrt_of)},
    {"inversesqrt", "inversesqrt($0)", "T(T)", {positive}, each(inversesqrt_of)},
  };
}

std::vector<Builtin> common_functions() {
  constexpr Precision highp = Precision::highp;
  return {
    {"abs", "abs($0)", "T(T)", {some}, each([](Real x) { return Real(std::abs(x.value)); })},
    {"sign", "sign($0)", "T(T)", {{-1, 1, 0.5}},
     each([](Real x) { return Real(x.value > 0 ? 1 : x.value < 0 ? -1 : 0); })},
    {"floor", "floor($0)", "T(T)", {halves}, each(floor_of)},
    {"ceil", "ceil($0)", "T(T)", {halves}, each([](Real x) { return -floor_of(-x); })},
    {"trunc", "trunc($0)", "T(T)", {halves}, each([](Real x) { return Real(std::trunc(x.value)); }), es300},
    {"round", "round($0)", "T(T)", {some}, each([](Real x) { return floor_of(x + 0.5); }), es300},
    {"roundeven", "roundEven($0)", "T(T)", {halves}, each([](Real x) { return Real(std::nearbyint(x.value)); }), es300},
    {"fract", "fract($0)", "T(T)", {some}, each([](Real x) { return x - floor_of(x); })},
    {"mod", "mod($0, $1)", "T(T,T) V(V,S)", {some, {0.5, 4}}, each(modulo)},
    {"modf", "$T part; value = modf($0, part)", "T(T)", {some},
     each([](Real x) { return x - std::trunc(x.value); }), es300},
    {"modf-whole", "modf($0, value)", "T(T)", {some}, each([](Real x) { return Real(std::trunc(x.value)); }), es300},
    {"mix", "mix($0, $1, $2)", "T(T,T,T) V(V,V,S)", {some, some, {0, 1}}, each(blend), es100, Precision::lowp},
    {"mix-select", "mix($0, $1, $2)", "T(T,T,B)", {some},
     each([](Real x, Real y, Real a) { return a.value != 0 ? y : x; }), es300},
    {"step", "step($0, $1)", "T(T,T) V(S,V)", {{-1, 1, 0.5}},
     each([](Real edge, Real x) { return Real(x.value < edge.value ? 0 : 1); })},
    {"smoothstep", "smoothstep($0, $1, $2)", "T(T,T,T) V(S,S,V)", {{-2, -0.5}, {0.5, 2}, {-2, 2}}, each(smooth_step)},
    {"floatbitstoint", "floatBitsToInt($0)", "I(T)", {some}, each(bits_of), es300, highp},
    {"floatbitstouint", "floatBitsToUint($0)", "U(T)", {some}, each(bits_of), es300, highp},
    {"frexp", "$I exponent; value = frexp($0, exponent)", "T(T)", {{-900, 900}}, each(significand_of), es310, highp},
    {"frexp-exponent", "frexp($0, value)", "I(T)", {positive},
     each([](Real x) { return Real(std::ilogb(x.value) + 1); }), es310, highp},
    {"ldexp", "ldexp($0, $1)", "T(T,I)", {some, {-20, 20}},
     each([](Real x, Real n) { return Real(std::ldexp(x.value, static_cast<int>(n.value))); }), es310, highp},
  };
}

std::vector<Builtin> geometry() {
  return {
    {"length", "length($0)", "S(T)", {some}, [](const Arguments& a) { return Reals{length_of(a[0].components)}; }},
    {"distance", "distance($0, $1)", "S(T,T)", {some}, distance_between},
    {"dot", "dot($0, $1)", "S(T,T)", {some},
     [](const Arguments& a) { return Reals{dot(a[0].components, a[1].components)}; }, es100, Precision::lowp},
    {"cross", "cross($0, $1)", "vec3(vec3,vec3)", {some}, crossed},
    {"normalize", "normalize($0)", "T(T)", {some}, normalized},
    {"faceforward", "faceforward($0, $1, $2)", "T(T,T,T)", {unit}, facing_forward},
    {"reflect", "reflect($0, $1)", "T(T,T)", {direction}, reflected},
    {"refract", "refract($0, $1, $2)", "T(T,T,S)", {direction, direction, {0.5, 1.3}}, refracted},
  };
}
// clang-format on

}  // namespace

Table float_operator_table() {
  Table table{"float", Scalar::single, float_operators()};
  add_comparisons(table, es100, es100);
  add_packing(table);
  return table;
}

Table angle_and_power_table() { return {"float", Scalar::single, angles_and_powers()}; }
Table common_function_table() { return {"float", Scalar::single, common_functions()}; }
Table geometry_table() { return {"float", Scalar::single, geometry()}; }

}  // namespace glproof::probes::builtin
