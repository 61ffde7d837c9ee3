#include "shader/spirv/emitter.hpp"

#include <fmt/format.h>

#include "shader/machine/lanes.hpp"
#include "shader/spirv/module.hpp"

namespace glproof::shader::spirv {
namespace {

std::optional<Cause> error_of(Op op) {
  switch (op) {
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::divide:
    case Op::mix:
    case Op::round:
    case Op::square_root:
    case Op::inverse_square_root:
    case Op::exp2:
    case Op::log2:
    case Op::power:
    case Op::interpolated:
      return Cause::rounding;
    case Op::sine:
    case Op::cosine:
    case Op::angle:
      return Cause::trigonometry;
    case Op::level:
    case Op::sample:
      return Cause::filtering;
    case Op::across:
    case Op::upward:
      return Cause::coarse_derivative;
    case Op::half_float:
      return Cause::half_float;
    case Op::short_signed:
    case Op::short_unsigned:
      return Cause::short_integer;
    default:
      return std::nullopt;
  }
}

}  // namespace

Register Emitter::constant(std::uint32_t bits) {
  const auto [entry, is_new] = by_bits_.try_emplace(bits, program.register_count);
  if (is_new) {
    constants_[new_register()] = bits;
    program.constants.push_back({entry->second, bits});
  }
  return entry->second;
}

Register Emitter::number(float value) { return constant(bits_of(value)); }

std::optional<std::uint32_t> Emitter::constant_in(Register each) const {
  const auto found = constants_.find(each);
  return found == constants_.end() ? std::nullopt : std::optional(found->second);
}

Register Emitter::operator()(Op op, Register a, Register b, Register c) { return with_result({op, 0, a, b, c}); }

Register Emitter::with_result(Instruction instruction) {
  instruction.to = new_register();
  if (const std::optional<Cause> cause = error_of(instruction.op)) instruction.site = site(*cause);
  add(instruction);
  return instruction.to;
}

void Emitter::add(const Instruction& instruction) {
  spend(1);
  program.instructions.push_back(instruction);
}

std::uint32_t Emitter::list_of(Registers registers) {
  spend(registers.size());
  program.lists.push_back(std::move(registers));
  return static_cast<std::uint32_t>(program.lists.size() - 1);
}

Register Emitter::undefined(Register value, Register where, Undefined sort, Cause cause, const std::string& name) {
  if (where == 0) return value;
  return with_result({.op = Op::undefined,
                      .a = value,
                      .b = where,
                      .first = static_cast<std::uint32_t>(sort),
                      .second = program.register_count,
                      .site = site(cause, name)});
}

Register Emitter::narrowed(Register value, Scalar scalar) {
  if (value == 0 || scalar == Scalar::boolean || scalar == Scalar::sampler) return value;
  return (*this)(scalar == Scalar::real           ? Op::half_float
                 : scalar == Scalar::signed_whole ? Op::short_signed
                                                  : Op::short_unsigned,
                 value);
}

void Emitter::spend(std::size_t size) {
  spent_ += static_cast<std::int64_t>(size);
  if (spent_ > max_program_size)
    throw Beyond(fmt::format("more than {} operations once its calls are inlined", max_program_size));
}

Undefined undefined_sort(Scalar scalar) {
  return scalar == Scalar::real ? Undefined::real : scalar == Scalar::boolean ? Undefined::boolean : Undefined::whole;
}

Real checked_quotient(Real dividend, Real divisor) {
  Emitter& emit = dividend.emit;
  const Real quotient = dividend / divisor;
  if ((emit.constant_in(divisor.at).value_or(0) << 1) != 0) return quotient;
  // Older versions leave any quotient unspecified, and newer ones the sign of the infinity.
  const Register is_pole = divisor.is_zero();
  const Real infinite{emit, emit.undefined(quotient.at, is_pole, Undefined::infinity, Cause::division)};
  return infinite.undefined_where(emit(Op::bit_and, is_pole, dividend.is_zero()), Cause::division);
}

Real dot(Emitter& emit, const Registers& a, const Registers& b) {
  Register sum = emit(Op::multiply, a.at(0), b.at(0));
  for (std::size_t i = 1; i < a.size(); ++i) sum = emit(Op::add, sum, emit(Op::multiply, a[i], b.at(i)));
  return {emit, sum};
}

}  // namespace glproof::shader::spirv
