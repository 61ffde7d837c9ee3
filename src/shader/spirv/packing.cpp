// packUnorm4x8 and its kin (GLSL 4.60 section 8.4).
#include <spirv/unified1/GLSL.std.450.h>

#include <array>

#include "shader/spirv/operations.hpp"

namespace glproof::shader::spirv {
namespace {

struct Packing {
  enum class Kind { unorm, snorm, half };
  std::uint32_t pack, unpack, bits;
  Kind kind;

  [[nodiscard]] float largest() const {
    return static_cast<float>((1U << (kind == Kind::snorm ? bits - 1 : bits)) - 1);
  }
  [[nodiscard]] float least() const { return kind == Kind::snorm ? -1 : 0; }
};

constexpr std::array<Packing, 5> packings{
    {{GLSLstd450PackUnorm4x8, GLSLstd450UnpackUnorm4x8, 8, Packing::Kind::unorm},
     {GLSLstd450PackSnorm4x8, GLSLstd450UnpackSnorm4x8, 8, Packing::Kind::snorm},
     {GLSLstd450PackUnorm2x16, GLSLstd450UnpackUnorm2x16, 16, Packing::Kind::unorm},
     {GLSLstd450PackSnorm2x16, GLSLstd450UnpackSnorm2x16, 16, Packing::Kind::snorm},
     {GLSLstd450PackHalf2x16, GLSLstd450UnpackHalf2x16, 16, Packing::Kind::half}}};

Register packed(const Packing& packing, const Operation& in) {
  Emitter& emit = in.emit;
  Register all = 0;
  for (std::uint32_t i = 0; i < 32 / packing.bits; ++i) {
    const Real x = in.real(0, static_cast<int>(i));
    const Real bounded = x.apply(Op::maximum, emit.number(packing.least())).apply(Op::minimum, emit.number(1));
    const Real code = packing.kind == Packing::Kind::half
                          ? x.apply(Op::to_half)
                          : (bounded * packing.largest()).apply(Op::round).apply(Op::to_signed);
    const Register field = emit(Op::bit_and, code.at, emit.constant((1U << packing.bits) - 1));
    all = emit(Op::bit_or, all, emit(Op::shift_left, field, emit.constant(i * packing.bits)));
  }
  return all;
}

Register unpacked(const Packing& packing, const Operation& in, int index) {
  Emitter& emit = in.emit;
  const Register at_top = emit(Op::shift_left, in.at(0, 0), emit.constant(32 - (index + 1) * packing.bits));
  const Op shift = packing.kind == Packing::Kind::snorm ? Op::shift_right_signed : Op::shift_right;
  const Register code = emit(shift, at_top, emit.constant(32 - packing.bits));
  if (packing.kind == Packing::Kind::half) return emit(Op::from_half, code);
  return emit(Op::maximum, emit(Op::divide, emit(Op::from_signed, code), emit.number(packing.largest())),
              emit.number(packing.least()));
}

}  // namespace

std::optional<Registers> lower_packing(std::uint32_t number, const Operation& operation) {
  for (const Packing& packing : packings) {
    if (number == packing.pack) return Registers{packed(packing, operation)};
    if (number == packing.unpack) return operation.each([&](int index) { return unpacked(packing, operation, index); });
  }
  return std::nullopt;
}

}  // namespace glproof::shader::spirv
