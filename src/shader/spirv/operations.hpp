#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shader/spirv/emitter.hpp"
#include "shader/spirv/module.hpp"

// The instructions that only make a value of others.
namespace glproof::shader::spirv {

/// Its scalars in order. A matrix goes by columns.
struct Value {
  Id type;
  Registers parts;
};

struct Operation {
  Emitter& emit;
  const Module& module;
  const Type& result;
  std::vector<Value> operands;

  const Registers& operator[](std::size_t index) const { return operands.at(index).parts; }
  [[nodiscard]] const Type& type_of(std::size_t index) const { return module.type(operands.at(index).type); }

  /// One scalar of an operand. An operand that is a scalar stands for all.
  [[nodiscard]] Register at(std::size_t index, int scalar) const {
    return (*this)[index].at((*this)[index].size() == 1 ? 0 : scalar);
  }
  [[nodiscard]] Real real(std::size_t index, int scalar) const { return {emit, at(index, scalar)}; }

  /// The result whose scalars `make` gives.
  template <class Make>
  [[nodiscard]] Registers each(Make make) const {
    Registers made;
    for (int scalar = 0; scalar < result.size; ++scalar) made.push_back(make(scalar));
    return made;
  }
};

/// Those of SPIR-V's own whose operands are all values. Throws Beyond for any other.
Registers lower_operator(spv::Op op, const Operation& operation);

/// Of the set GLSL.std.450. For modf and frexp, the second result follows the first.
Registers lower_builtin(std::uint32_t number, const Operation& operation);

// The parts of that.
std::optional<Registers> lower_geometry(std::uint32_t number, const Operation& operation);
std::optional<Registers> lower_packing(std::uint32_t number, const Operation& operation);

/// The operands are the sampler, the coordinates, and those that `mask` lists. Without mipmaps, no level is worked out.
Registers lower_lookup(spv::Op op, std::uint32_t mask, bool has_mipmaps, const Operation& operation);

}  // namespace glproof::shader::spirv
