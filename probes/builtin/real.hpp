#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/spec/glsl_version.hpp"

// Arithmetic that carries along the error that GLSL allows (GLSL ES 3.00 section 4.5.1, GLSL 4.60 section 4.7.1). A
// function that the specification gives as an equation inherits its tolerance by being written as that equation.
namespace glproof::probes::builtin {

enum class Precision { highp, mediump, lowp };

constexpr std::array<std::string_view, 3> names_of(Precision /*tag*/) { return {"highp", "mediump", "lowp"}; }

/// The least that a version of the language promises of a precision.
struct Accuracy {
  int bits;           ///< Of a float's mantissa.
  double least_step;  ///< Anything smaller may become 0.
  double largest;     ///< Of a float.
  int whole_bits;     ///< 32 for integers that wrap; otherwise the bits beside the sign.
  bool has_table;     ///< Whether exp, log and pow have a stated precision.

  /// One unit in the last place.
  [[nodiscard]] double step_at(double number) const;
};

Accuracy accuracy_of(Precision precision, spec::GlslVersion dialect);

/// An exact result, and how far from it a driver may be. Integers and booleans are those without error.
struct Real {
  Real(double exact = 0, double allowed = 0, const Accuracy* of = nullptr)
      : value(exact), error(allowed), accuracy(of) {}

  double value, error;
  const Accuracy* accuracy;  ///< Null for a literal, which takes that of the other operand.
};

using Reals = std::vector<Real>;

/// For arguments where a rounding error could change the answer altogether, or where there is none. They are not tried.
Real open_result();

Real operator+(Real a, Real b);
Real operator-(Real a, Real b);
Real operator-(Real a);
Real operator*(Real a, Real b);
Real operator/(Real a, Real b);

/// A number that is not exact at the precision of `like`.
Real rounded_like(double number, Real like);

/// In any order.
Real sum(const Reals& terms);
Real dot(const Reals& a, const Reals& b);

/// A compiler may regroup a longer equation, which moves the roundings.
Real regrouped(Real x);

Real floor_of(Real x);
Real exp_of(Real x);
Real exp2_of(Real x);
Real log_of(Real x);
Real log2_of(Real x);
Real inversesqrt_of(Real x);
Real sqrt_of(Real x);

/// For a function whose precision the specification leaves undefined: glproof's own limit, beyond which the answer is
/// plainly wrong. It is a share of the result or of `scale`, whichever is larger.
Real roughly(double exact, Real argument, double scale = 1);

}  // namespace glproof::probes::builtin
