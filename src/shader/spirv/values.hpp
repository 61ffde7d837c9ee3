#pragma once

#include <unordered_map>
#include <unordered_set>

#include "shader/spirv/memory.hpp"
#include "shader/spirv/operations.hpp"

namespace glproof::shader::spirv {

/// What each id stands for, and the instructions that are not about flow. No function calls itself, so an id need only
/// stand for what it is in the latest call.
class Values {
 public:
  Values(const Module& module, Emitter& emit, Memory& memory, bool has_mipmaps)
      : module_(module), emit_(emit), memory_(memory), has_mipmaps_(has_mipmaps) {}

  void lower(const Words& words);

  const Value& operator[](Id id) const;
  void define(Id id, Value value);

  std::unordered_map<Id, Pointer> pointers;
  std::unordered_set<Id> undefined;  ///< What glslang returns where a function ends without a return.

  /// Gives a parameter what the argument stands for.
  void pass(Id argument, Id parameter);

 private:
  [[nodiscard]] Operation operation_of(const Words& words, std::span<const Id> operands) const;
  Registers result_of(const Words& words);
  Registers builtin(const Words& words);
  [[nodiscard]] Registers shuffled(const Words& words) const;
  [[nodiscard]] int start_of(Id type, std::span<const std::uint32_t> indices) const;

  const Module& module_;
  Emitter& emit_;
  Memory& memory_;
  bool has_mipmaps_;
  std::unordered_map<Id, Value> values_;
};

}  // namespace glproof::shader::spirv
