// The geometric and matrix functions (GLSL 4.60 sections 8.5 and 8.6).
#include <spirv/unified1/GLSL.std.450.h>

#include "shader/spirv/operations.hpp"

namespace glproof::shader::spirv {
namespace {

Register length_of(Emitter& emit, const Registers& vector) {
  return (vector.size() == 1 ? Real{emit, vector[0]}.magnitude() : dot(emit, vector, vector).apply(Op::square_root)).at;
}

Real determinant(Emitter& emit, const Registers& matrix, int side);

Real cofactor(Emitter& emit, const Registers& matrix, int side, int column, int row) {
  Registers rest;
  for (int i = 0; i < side * side; ++i) {
    if (i / side != column && i % side != row) rest.push_back(matrix.at(i));
  }
  const Real minor = determinant(emit, rest, side - 1);
  return (column + row) % 2 == 0 ? minor : -minor;
}

Real determinant(Emitter& emit, const Registers& matrix, int side) {
  require(side >= 1 && side <= 4);
  if (side == 1) return {emit, matrix.at(0)};
  Registers cofactors;
  for (int row = 0; row < side; ++row) cofactors.push_back(cofactor(emit, matrix, side, 0, row).at);
  return dot(emit, cofactors, matrix);
}

Registers refracted(const Operation& in) {
  const Real ratio = in.real(2, 0), cosine = dot(in.emit, in[1], in[0]), one = ratio.constant(1);
  const Real k = one - ratio * ratio * (one - cosine * cosine), bend = ratio * cosine + k.apply(Op::square_root);
  const Register is_reflected = k < 0;
  return in.each(
      [&](int i) { return in.emit(Op::select, is_reflected, 0, (ratio * in.real(0, i) - bend * in.real(1, i)).at); });
}

}  // namespace

std::optional<Registers> lower_geometry(std::uint32_t number, const Operation& operation) {
  const Operation& in = operation;
  Emitter& emit = in.emit;
  switch (number) {
    case GLSLstd450Length:
      return Registers{length_of(emit, in[0])};
    case GLSLstd450Distance: {
      Registers between;
      for (int i = 0; i < std::ssize(in[0]); ++i) between.push_back((in.real(0, i) - in.real(1, i)).at);
      return Registers{length_of(emit, between)};
    }
    case GLSLstd450Cross:
      return in.each([&](int i) {
        return (in.real(0, (i + 1) % 3) * in.real(1, (i + 2) % 3) - in.real(1, (i + 1) % 3) * in.real(0, (i + 2) % 3))
            .at;
      });
    case GLSLstd450Normalize: {
      const Real square = dot(emit, in[0], in[0]), scale = square.apply(Op::inverse_square_root);
      const Register is_zero = square.is_zero();
      return in.each(
          [&](int i) { return (in.real(0, i) * scale).undefined_where(is_zero, Cause::zero_normalized).at; });
    }
    case GLSLstd450FaceForward: {
      const Register faces = dot(emit, in[2], in[1]) < 0;
      return in.each([&](int i) { return emit(Op::select, faces, in.at(0, i), (-in.real(0, i)).at); });
    }
    case GLSLstd450Reflect: {
      const Real twice = dot(emit, in[1], in[0]) * 2;
      return in.each([&](int i) { return (in.real(0, i) - twice * in.real(1, i)).at; });
    }
    case GLSLstd450Refract:
      return refracted(in);
    case GLSLstd450Determinant:
      return Registers{determinant(emit, in[0], in.type_of(0).length).at};
    case GLSLstd450MatrixInverse: {
      const int side = in.type_of(0).length;
      const Real whole = determinant(emit, in[0], side);
      return in.each(
          [&](int i) { return checked_quotient(cofactor(emit, in[0], side, i % side, i / side), whole).at; });
    }
    default:
      return std::nullopt;
  }
}

}  // namespace glproof::shader::spirv
