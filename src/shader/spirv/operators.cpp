#include <fmt/format.h>

#include <limits>
#include <map>

#include "shader/spirv/operations.hpp"

namespace glproof::shader::spirv {
namespace {

/// An operator that is one instruction for each scalar.
struct Direct {
  Op op;
  bool is_swapped = false, is_negated = false;
};

std::optional<Direct> direct(spv::Op op) {
  using S = spv::Op;
  // clang-format off
  static const std::map<S, Direct> table{
      {S::OpFAdd, {Op::add}}, {S::OpFSub, {Op::subtract}}, {S::OpFMul, {Op::multiply}},
      {S::OpVectorTimesScalar, {Op::multiply}}, {S::OpMatrixTimesScalar, {Op::multiply}},
      {S::OpIAdd, {Op::add_whole}}, {S::OpISub, {Op::subtract_whole}}, {S::OpIMul, {Op::multiply_whole}},
      {S::OpSNegate, {Op::subtract_whole, true}},
      {S::OpBitwiseAnd, {Op::bit_and}}, {S::OpBitwiseOr, {Op::bit_or}}, {S::OpBitwiseXor, {Op::bit_xor}},
      {S::OpLogicalAnd, {Op::bit_and}}, {S::OpLogicalOr, {Op::bit_or}}, {S::OpLogicalNotEqual, {Op::bit_xor}},
      {S::OpLogicalEqual, {Op::same}}, {S::OpSelect, {Op::select}},
      {S::OpBitCount, {Op::bit_count}}, {S::OpBitReverse, {Op::bit_reverse}},
      {S::OpConvertSToF, {Op::from_signed}}, {S::OpConvertUToF, {Op::from_unsigned}},
      {S::OpIEqual, {Op::same}}, {S::OpINotEqual, {Op::same, false, true}},
      {S::OpSLessThan, {Op::less_signed}}, {S::OpSGreaterThanEqual, {Op::less_signed, false, true}},
      {S::OpSGreaterThan, {Op::less_signed, true}}, {S::OpSLessThanEqual, {Op::less_signed, true, true}},
      {S::OpULessThan, {Op::less_unsigned}}, {S::OpUGreaterThanEqual, {Op::less_unsigned, false, true}},
      {S::OpUGreaterThan, {Op::less_unsigned, true}}, {S::OpULessThanEqual, {Op::less_unsigned, true, true}},
      {S::OpFOrdEqual, {Op::equal}}, {S::OpFUnordNotEqual, {Op::equal, false, true}},
      {S::OpFOrdNotEqual, {Op::equal, false, true}},
      {S::OpFOrdLessThan, {Op::less}}, {S::OpFOrdLessThanEqual, {Op::less_or_equal}},
      {S::OpFOrdGreaterThan, {Op::less, true}}, {S::OpFOrdGreaterThanEqual, {Op::less_or_equal, true}}};
  // clang-format on
  const auto found = table.find(op);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

Register whole_division(Emitter& emit, spv::Op op, Register a, Register b) {
  const bool is_signed = op != spv::Op::OpUDiv && op != spv::Op::OpUMod;
  Register result = emit(is_signed ? Op::divide_signed : Op::divide_unsigned, a, b);
  if (op != spv::Op::OpSDiv && op != spv::Op::OpUDiv)
    result = emit(Op::subtract_whole, a, emit(Op::multiply_whole, result, b));
  if (op == spv::Op::OpSMod) {
    const Register is_negative = emit(Op::less_signed, emit(Op::bit_or, a, b), 0);
    result = emit.undefined(result, is_negative, Undefined::whole, Cause::negative_remainder);
  }
  return emit.constant_in(b).value_or(0) != 0
             ? result
             : emit.undefined(result, emit(Op::same, b, 0), Undefined::whole, Cause::division);
}

Register shifted(Emitter& emit, Op op, Register value, Register bits) {
  const Register is_large =
      emit.constant_in(bits).value_or(32) < 32 ? 0 : emit(Op::less_unsigned, emit.constant(31), bits);
  return emit.undefined(emit(op, value, bits), is_large, Undefined::whole, Cause::large_shift);
}

Register converted(Real x, Op op, float low, float high) {
  const Register fits = x.emit(Op::bit_and, x > low, x < high);
  return x.emit.undefined(x.apply(op).at, x.emit.negation(fits), Undefined::whole, Cause::conversion);
}

Register derivative(Real x, Op op) { return x.apply(op).undefined_where(x.emit(Op::diverged), Cause::derivative).at; }

Register bit_field(spv::Op op, const Operation& in, int i) {
  Emitter& emit = in.emit;
  const std::size_t first = op == spv::Op::OpBitFieldInsert ? 2 : 1;
  const Register offset = in.at(first, 0), count = in.at(first + 1, 0), is_empty = emit(Op::same, count, 0);
  const Register unused = emit(Op::subtract_whole, emit.constant(32), count);
  if (op == spv::Op::OpBitFieldInsert) {
    const Register mask = emit(Op::shift_left, emit(Op::shift_right, emit.negation(is_empty), unused), offset);
    return emit(Op::select, mask, emit(Op::shift_left, in.at(1, i), offset), in.at(0, i));
  }
  const Register at_top = emit(Op::shift_left, in.at(0, i), emit(Op::subtract_whole, unused, offset));
  return emit(Op::select, is_empty, 0,
              emit(op == spv::Op::OpBitFieldSExtract ? Op::shift_right_signed : Op::shift_right, at_top, unused));
}

/// The results of uaddCarry and its kin: all low halves, then all high ones.
Register extended(spv::Op op, const Operation& in, int scalar) {
  Emitter& emit = in.emit;
  const auto size = static_cast<int>(in[0].size());
  const Register a = in.at(0, scalar % size), b = in.at(1, scalar % size);
  const Op low = op == spv::Op::OpIAddCarry    ? Op::add_whole
                 : op == spv::Op::OpISubBorrow ? Op::subtract_whole
                                               : Op::multiply_whole;
  if (scalar < size) return emit(low, a, b);
  if (low != Op::multiply_whole) {
    const Register wraps =
        low == Op::add_whole ? emit(Op::less_unsigned, emit(low, a, b), a) : emit(Op::less_unsigned, a, b);
    return emit(Op::bit_and, wraps, emit.constant(1));
  }
  const Register high = emit(Op::high_product, a, b);
  if (op == spv::Op::OpUMulExtended) return high;
  const auto if_negative = [&](Register x, Register y) { return emit(Op::bit_and, emit(Op::less_signed, x, 0), y); };
  return emit(Op::subtract_whole, high, emit(Op::add_whole, if_negative(a, b), if_negative(b, a)));
}

/// Of a matrix with `rows` rows, and another with as many rows as that has columns.
Register product_at(const Operation& in, int rows, int scalar) {
  require(rows > 0);
  const int inner = static_cast<int>(in[0].size()) / rows;
  Registers row, column;
  for (int k = 0; k < inner; ++k) {
    row.push_back(in[0].at(k * rows + scalar % rows));
    column.push_back(in[1].at(scalar / rows * inner + k));
  }
  return dot(in.emit, row, column).at;
}

Register scalar_of(spv::Op op, const Operation& in, int i) {
  using S = spv::Op;
  Emitter& emit = in.emit;
  if (const std::optional<Direct> found = direct(op)) {
    const auto operand = [&](std::size_t index) { return index < in.operands.size() ? in.at(index, i) : 0; };
    const Register result =
        emit(found->op, operand(found->is_swapped ? 1 : 0), operand(found->is_swapped ? 0 : 1), operand(2));
    return found->is_negated ? emit.negation(result) : result;
  }
  const auto rows_of = [&](const Type& matrix) { return in.module.type(matrix.part).size; };
  // clang-format off
  switch (op) {
    case S::OpBitcast: case S::OpCopyObject: case S::OpImage: return in[0].at(i);
    case S::OpFNegate: return (-in.real(0, i)).at;
    case S::OpNot: case S::OpLogicalNot: return emit.negation(in.at(0, i));
    case S::OpFDiv: return checked_quotient(in.real(0, i), in.real(1, i)).at;
    case S::OpFMod: return (in.real(0, i) - in.real(1, i) * checked_quotient(in.real(0, i), in.real(1, i)).apply(Op::floor)).at;
    case S::OpSDiv: case S::OpUDiv: case S::OpSMod: case S::OpUMod: return whole_division(emit, op, in.at(0, i), in.at(1, i));
    case S::OpShiftLeftLogical: return shifted(emit, Op::shift_left, in.at(0, i), in.at(1, i));
    case S::OpShiftRightLogical: return shifted(emit, Op::shift_right, in.at(0, i), in.at(1, i));
    case S::OpShiftRightArithmetic: return shifted(emit, Op::shift_right_signed, in.at(0, i), in.at(1, i));
    case S::OpConvertFToS: return converted(in.real(0, i), Op::to_signed, -0x1.000002p31F, 0x1p31F);
    case S::OpConvertFToU: return converted(in.real(0, i), Op::to_unsigned, -1, 0x1p32F);
    case S::OpIsNan: return emit.negation(emit(Op::equal, in.at(0, i), in.at(0, i)));
    case S::OpIsInf: return in.real(0, i).magnitude() > std::numeric_limits<float>::max();
    case S::OpDPdx: case S::OpDPdxFine: case S::OpDPdxCoarse: return derivative(in.real(0, i), Op::across);
    case S::OpDPdy: case S::OpDPdyFine: case S::OpDPdyCoarse: return derivative(in.real(0, i), Op::upward);
    case S::OpFwidth: case S::OpFwidthFine: case S::OpFwidthCoarse:
      return (Real{emit, derivative(in.real(0, i), Op::across)}.magnitude() + Real{emit, derivative(in.real(0, i), Op::upward)}.magnitude()).at;
    case S::OpBitFieldInsert: case S::OpBitFieldSExtract: case S::OpBitFieldUExtract: return bit_field(op, in, i);
    case S::OpIAddCarry: case S::OpISubBorrow: case S::OpUMulExtended: case S::OpSMulExtended: return extended(op, in, i);
    case S::OpDot: case S::OpVectorTimesMatrix: return product_at(in, 1, i);
    case S::OpMatrixTimesVector: case S::OpMatrixTimesMatrix: return product_at(in, rows_of(in.type_of(0)), i);
    case S::OpOuterProduct: return product_at(in, in.type_of(0).size, i);
    case S::OpTranspose: return in[0].at(i % rows_of(in.result) * in.result.length + i / rows_of(in.result));
    default: throw Beyond(fmt::format("the SPIR-V instruction {}", static_cast<unsigned>(op)));
  }
  // clang-format on
}

}  // namespace

Registers lower_operator(spv::Op op, const Operation& operation) {
  Emitter& emit = operation.emit;
  if (op == spv::Op::OpCompositeConstruct || op == spv::Op::OpConstantComposite) {
    Registers parts;
    for (const Value& each : operation.operands) parts.insert(parts.end(), each.parts.begin(), each.parts.end());
    return parts;
  }
  if (op == spv::Op::OpAny || op == spv::Op::OpAll) {
    Register result = operation.at(0, 0);
    for (std::size_t i = 1; i < operation[0].size(); ++i)
      result = emit(op == spv::Op::OpAny ? Op::bit_or : Op::bit_and, result, operation[0][i]);
    return {result};
  }
  if (op == spv::Op::OpVectorExtractDynamic) {
    const Register index = operation.at(1, 0),
                   picked = emit.with_result({.op = Op::gather, .a = index, .list = emit.list_of(operation[0])});
    const Register is_outside = emit(Op::less_unsigned, emit.constant(operation[0].size() - 1), index);
    return {emit.undefined(picked, is_outside, undefined_sort(operation.result.scalar), Cause::index, "a vector")};
  }
  return operation.each([&](int scalar) { return scalar_of(op, operation, scalar); });
}

}  // namespace glproof::shader::spirv
