#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "shader/machine/program.hpp"

namespace glproof::shader::spirv {

/// Instructions and the operands in their lists, with every call inlined.
inline constexpr std::int64_t max_program_size = 8'000'000;

using Registers = std::vector<Register>;

/// Writes a program, and gives each instruction that GPUs may differ in its site.
class Emitter {
 public:
  explicit Emitter(Sites& sites) : sites_(sites) {}

  Register new_register() { return program.register_count++; }
  std::uint32_t new_label() { return program.label_count++; }

  Register constant(std::uint32_t bits);
  Register number(float value);
  Register truth() { return constant(~0U); }
  [[nodiscard]] std::optional<std::uint32_t> constant_in(Register each) const;

  /// Returns a new register with the result.
  Register operator()(Op op, Register a = 0, Register b = 0, Register c = 0);
  Register with_result(Instruction instruction);
  void add(const Instruction& instruction);
  std::uint32_t list_of(Registers registers);

  Register negation(Register truths) { return (*this)(Op::bit_xor, truths, truth()); }

  /// `value`, but undefined where `where` is true.
  Register undefined(Register value, Register where, Undefined sort, Cause cause, const std::string& name = "");

  /// `value` as mediump may hold it.
  Register narrowed(Register value, Scalar scalar);

  int site(Cause cause, const std::string& name = "") { return sites_.number_of({cause, place, name}); }

  /// Throws Beyond past `max_program_size`.
  void spend(std::size_t size);

  Program program;
  Place place;  ///< The user's line that was last met.

 private:
  Sites& sites_;
  std::unordered_map<std::uint32_t, Register> by_bits_{{0, 0}};
  std::unordered_map<Register, std::uint32_t> constants_{{0, 0}};
  std::int64_t spent_ = 0;
};

Undefined undefined_sort(Scalar scalar);

/// A float, so that formulas can be written as the specification has them.
struct Real {
  Emitter& emit;
  Register at;

  [[nodiscard]] Real apply(Op op, Register b = 0, Register c = 0) const { return {emit, emit(op, at, b, c)}; }
  [[nodiscard]] Real constant(float value) const { return {emit, emit.number(value)}; }
  [[nodiscard]] Real undefined_where(Register where, Cause cause, const std::string& name = "") const {
    return {emit, emit.undefined(at, where, Undefined::real, cause, name)};
  }

  Real operator+(Real other) const { return apply(Op::add, other.at); }
  Real operator-(Real other) const { return apply(Op::subtract, other.at); }
  Real operator*(Real other) const { return apply(Op::multiply, other.at); }
  Real operator/(Real other) const { return apply(Op::divide, other.at); }
  Real operator+(float other) const { return *this + constant(other); }
  Real operator-(float other) const { return *this - constant(other); }
  Real operator*(float other) const { return *this * constant(other); }
  Real operator-() const { return apply(Op::bit_xor, emit.constant(0x80000000)); }
  [[nodiscard]] Real magnitude() const { return apply(Op::bit_and, emit.constant(0x7FFFFFFF)); }

  Register operator<(float other) const { return emit(Op::less, at, emit.number(other)); }
  Register operator<=(float other) const { return emit(Op::less_or_equal, at, emit.number(other)); }
  Register operator>(float other) const { return emit(Op::less, emit.number(other), at); }
  Register operator>=(float other) const { return emit(Op::less_or_equal, emit.number(other), at); }
  [[nodiscard]] Register is_zero() const { return emit(Op::equal, at, 0); }
};

/// A quotient that is undefined where the divisor is zero.
Real checked_quotient(Real dividend, Real divisor);

Real dot(Emitter& emit, const Registers& a, const Registers& b);

}  // namespace glproof::shader::spirv
