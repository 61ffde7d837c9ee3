// The texture functions (GLSL 4.60 section 8.9).
#include <utility>

#include "shader/spirv/operations.hpp"

namespace glproof::shader::spirv {
namespace {

/// Each vector has three parts, with zeros for those that the sampler has no use for.
struct Lookup {
  Register unit;
  Registers place, across, upward, offset{0, 0, 0};
  std::optional<Register> level, bias;
};

Lookup lookup_in(std::uint32_t mask, const Operation& in) {
  const auto padded = [&](Registers parts) {
    parts.resize(in.type_of(0).coordinates);
    parts.resize(3);
    return parts;
  };
  Lookup lookup{in.at(0, 0), padded(in[1])};
  std::size_t next = 2;
  const auto takes = [&](spv::ImageOperandsMask bit) {
    return (std::exchange(mask, mask & ~static_cast<std::uint32_t>(bit)) & static_cast<std::uint32_t>(bit)) != 0;
  };
  if (takes(spv::ImageOperandsMask::Bias)) lookup.bias = in.at(next++, 0);
  if (takes(spv::ImageOperandsMask::Lod)) lookup.level = in.at(next++, 0);
  if (takes(spv::ImageOperandsMask::Grad)) {
    lookup.across = padded(in[next++]);
    lookup.upward = padded(in[next++]);
  }
  if (takes(spv::ImageOperandsMask::ConstOffset) || takes(spv::ImageOperandsMask::Offset))
    lookup.offset = padded(in[next]);
  return lookup;
}

Registers joined(std::initializer_list<Registers> lists) {
  Registers all;
  for (const Registers& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

Register extent(Emitter& emit, Register unit, Register level, int axis) {
  return emit.with_result({.op = Op::extent, .a = unit, .b = level, .first = static_cast<std::uint32_t>(axis % 3)});
}

Registers channels_of(const Operation& in, Op op, Register unit, const Registers& operands) {
  const Register texel = in.emit.with_result({.op = op, .a = unit, .list = in.emit.list_of(operands)});
  return in.each([&](int i) {
    return in.emit.with_result({.op = Op::channel, .a = texel, .first = static_cast<std::uint32_t>(i % 4)});
  });
}

Register level_of(Emitter& emit, Lookup lookup) {
  if (lookup.level) return *lookup.level;
  const bool is_implicit = lookup.across.empty();
  for (int axis = 0; is_implicit && axis < 3; ++axis) {
    lookup.across.push_back(emit(Op::across, lookup.place[axis]));
    lookup.upward.push_back(emit(Op::upward, lookup.place[axis]));
  }
  Register level = emit.with_result(
      {.op = Op::level, .a = lookup.unit, .list = emit.list_of(joined({lookup.place, lookup.across, lookup.upward}))});
  if (is_implicit) level = emit.undefined(level, emit(Op::diverged), Undefined::real, Cause::mipmap_level);
  return lookup.bias ? emit(Op::add, level, *lookup.bias) : level;
}

Registers fetched(const Operation& in, Lookup lookup) {
  Emitter& emit = in.emit;
  const Register level = lookup.level.value_or(0);
  Register is_inside = emit.truth();
  for (int axis = 0; axis < in.type_of(0).coordinates; ++axis) {
    Register& place = lookup.place[axis];
    if (lookup.offset[axis] != 0) place = emit(Op::add_whole, place, lookup.offset[axis]);
    is_inside = emit(Op::bit_and, is_inside, emit(Op::less_unsigned, place, extent(emit, lookup.unit, level, axis)));
  }
  const Register is_outside = emit.negation(is_inside);
  Registers channels = channels_of(in, Op::fetch, lookup.unit, joined({lookup.place, {level}}));
  for (Register& each : channels)
    each = emit.undefined(each, is_outside, undefined_sort(in.result.scalar), Cause::texel);
  return channels;
}

}  // namespace

Registers lower_lookup(spv::Op op, std::uint32_t mask, bool has_mipmaps, const Operation& operation) {
  Emitter& emit = operation.emit;
  if (op == spv::Op::OpImageQuerySizeLod)
    return operation.each([&](int axis) { return extent(emit, operation.at(0, 0), operation.at(1, 0), axis); });
  Lookup lookup = lookup_in(mask, operation);
  if (op == spv::Op::OpImageFetch) return fetched(operation, lookup);
  if (op == spv::Op::OpImageSampleProjImplicitLod || op == spv::Op::OpImageSampleProjExplicitLod) {
    const int count = operation.type_of(0).coordinates;
    for (int axis = 0; axis < count; ++axis)
      lookup.place[axis] = checked_quotient(operation.real(1, axis), operation.real(1, count)).at;
  }
  const Register level = has_mipmaps ? level_of(emit, lookup) : 0;
  return channels_of(operation, Op::sample, lookup.unit, joined({lookup.place, {level}, lookup.offset}));
}

}  // namespace glproof::shader::spirv
