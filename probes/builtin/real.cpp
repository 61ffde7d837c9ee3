#include "probes/builtin/real.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace glproof::probes::builtin {
namespace {

/// The rounding mode is open, so even a correctly rounded result may be nearly a step away.
Real operation(double exact, double inherited, double steps, Real a, Real b = {}) {
  const Accuracy* accuracy = a.accuracy != nullptr ? a.accuracy : b.accuracy;
  if (accuracy == nullptr) return exact;
  if (!(std::abs(exact) + inherited < accuracy->largest)) return open_result();
  return {exact, inherited + (steps + 1) * accuracy->step_at(std::abs(exact) + inherited), accuracy};
}

/// Where the version has no table of precisions, costly functions may fall short (GLSL ES 1.00 section 4.5.1).
Real by_table(Real result) {
  if (result.accuracy == nullptr || result.accuracy->has_table) return result;
  return {result.value, std::max(result.error, roughly(result.value, result).error), result.accuracy};
}

Real power_of(double base, Real x) {
  const double exact = std::pow(base, x.value);
  return by_table(operation(exact, std::pow(base, x.value + x.error) - exact, 3 + 2 * std::abs(x.value), x));
}

Real logarithm(double base, Real x) {
  const double exact = std::log(x.value) / std::log(base);
  if (x.value < 0.5 || x.value > 2) return by_table(operation(exact, 0, 3, x));
  // 2^-21 for highp. For mediump, the conformance tests allow 2^-7.
  return by_table(operation(exact, std::ldexp(1, (x.accuracy->bits == 23 ? 2 : 3) - x.accuracy->bits), 0, x));
}

}  // namespace

double Accuracy::step_at(double number) const {
  return number == 0 ? least_step : std::max(std::ldexp(1, std::ilogb(number) - bits), least_step);
}

Accuracy accuracy_of(Precision precision, spec::GlslVersion dialect) {
  const bool has_integers = dialect.number > 120, has_table = dialect.number >= (dialect.is_es ? 300 : 410);
  if (precision == Precision::lowp) return {8, 0x1p-8, 2, 8, has_table};
  if (precision == Precision::mediump) return {10, 0x1p-14, 0x1p14, has_integers ? 15 : 10, has_table};
  // Without the table, ES asks for one part in 2^16, and desktop GL for about one in 10^5.
  return {has_table ? 23 : 16, 0x1p-62, 0x1p32, has_integers ? 32 : 16, has_table};
}

Real open_result() { return {0, std::numeric_limits<double>::infinity()}; }

Real operator+(Real a, Real b) { return operation(a.value + b.value, a.error + b.error, 0, a, b); }
Real operator-(Real a, Real b) { return a + -b; }
Real operator-(Real a) { return {-a.value, a.error, a.accuracy}; }

Real operator*(Real a, Real b) {
  const double inherited = std::abs(a.value) * b.error + std::abs(b.value) * a.error + a.error * b.error;
  return operation(a.value * b.value, inherited, 0, a, b);
}

Real operator/(Real a, Real b) {
  if (!(std::abs(b.value) > 2 * b.error)) return open_result();
  const double exact = a.value / b.value;
  return operation(exact, (a.error + std::abs(exact) * b.error) / (std::abs(b.value) - b.error), 2.5, a, b);
}

Real rounded_like(double number, Real like) { return operation(number, 0, 0, like); }

Real sum(const Reals& terms) {
  Real total(0, 0, terms.front().accuracy);
  double magnitude = 0;
  for (const Real& term : terms) {
    total.value += term.value;
    total.error += term.error;
    magnitude += std::abs(term.value);
  }
  total.error += static_cast<double>(terms.size() - 1) * rounded_like(magnitude + total.error, total).error;
  return total;
}

Real dot(const Reals& a, const Reals& b) {
  Reals products;
  for (std::size_t i = 0; i < a.size(); ++i) products.push_back(a[i] * b[i]);
  return sum(products);
}

Real regrouped(Real x) { return {x.value, 2 * x.error, x.accuracy}; }

Real floor_of(Real x) {
  const double whole = std::floor(x.value + x.error);
  return whole == std::floor(x.value - x.error) ? Real(whole, 0, x.accuracy) : open_result();
}

Real exp_of(Real x) { return power_of(std::numbers::e, x); }
Real exp2_of(Real x) { return power_of(2, x); }
Real log_of(Real x) { return logarithm(std::numbers::e, x); }
Real log2_of(Real x) { return logarithm(2, x); }

Real inversesqrt_of(Real x) {
  if (!(x.value > 2 * x.error)) return open_result();
  const double exact = 1 / std::sqrt(x.value);
  return operation(exact, 1 / std::sqrt(x.value - x.error) - exact, 2, x);
}

Real sqrt_of(Real x) { return 1 / inversesqrt_of(x); }

Real roughly(double exact, Real argument, double scale) {
  const double share = argument.accuracy->bits > 10 ? 0x1p-7 : 0x1p-5;
  return {exact, share * std::max(std::abs(exact), scale), argument.accuracy};
}

}  // namespace glproof::probes::builtin
