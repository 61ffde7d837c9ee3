#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "shader/spirv/emitter.hpp"
#include "shader/spirv/module.hpp"

namespace glproof::shader::spirv {

struct Variable {
  enum class Kind { writable, uniform, input };
  Kind kind;
  std::string name;
  bool is_relaxed;
  Cause when_unset = Cause::unset_variable;
  std::vector<Scalar> scalars;
  Registers cells;  ///< One for each scalar. After a writable one comes the register that says if it is still unset.
};

/// A part of a variable, which may differ between lanes.
struct Pointer {
  std::shared_ptr<Variable> variable;
  Id type;
  std::vector<int> starts{0};  ///< The cells that it may start at.
  Register which = 0;          ///< Of those.
  Register is_outside = 0;     ///< Where an index was out of range.
  bool is_relaxed = false;
};

/// What holds at one point of the code, for every lane that gets there.
struct Knowledge {
  std::map<Register, Register> values;  ///< What was last stored in a cell, so that it need not be read.
  std::set<Register> maybe_unset;

  /// To what also holds on another way there.
  void meet(const Knowledge& other);
};

/// Variables, as registers.
class Memory {
 public:
  Memory(const Module& module, Emitter& emit) : module_(module), emit_(emit) {}

  /// A writable one is unset from here on.
  Pointer declare(Id type, Variable::Kind kind, const Notes& notes);
  void forget(const Variable& variable);

  Pointer part_of(Pointer whole, Register index);
  Registers load(const Pointer& pointer);
  void store(const Pointer& pointer, const Registers& values);

  Knowledge known;

 private:
  void list_scalars(Id type, std::vector<Scalar>& scalars) const;
  [[nodiscard]] Registers cells_of(const Pointer& pointer, int scalar) const;
  Register read(const Pointer& pointer, Registers cells);
  void write(const Pointer& pointer, const Registers& cells, Register value);

  const Module& module_;
  Emitter& emit_;
};

}  // namespace glproof::shader::spirv
