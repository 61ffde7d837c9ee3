#include "shader/spirv/values.hpp"

#include <spirv/unified1/GLSL.std.450.h>

namespace glproof::shader::spirv {

const Value& Values::operator[](Id id) const { return values_.at(id); }

void Values::define(Id id, Value value) {
  require(std::ssize(value.parts) == module_.type(value.type).size && !value.parts.empty());
  emit_.spend(value.parts.size() / 4);
  values_[id] = std::move(value);
}

void Values::pass(Id argument, Id parameter) {
  const auto found = pointers.find(argument);
  if (found == pointers.end()) return define(parameter, (*this)[argument]);
  const Pointer pointer = found->second;
  // glslang hands each argument over in a variable of this name.
  if (module_.notes(argument).name == "param") pointer.variable->name = module_.notes(parameter).name;
  pointers.insert_or_assign(parameter, pointer);
}

void Values::lower(const Words& words) {
  switch (words.op) {
    case spv::Op::OpStore:
      return memory_.store(pointers.at(words[0]), (*this)[words[1]].parts);
    case spv::Op::OpAccessChain:
    case spv::Op::OpInBoundsAccessChain: {
      Pointer pointer = pointers.at(words[2]);
      for (const Id index : words.from(3)) pointer = memory_.part_of(std::move(pointer), (*this)[index].parts[0]);
      pointers.insert_or_assign(words[1], std::move(pointer));
      return;
    }
    default:
      break;
  }
  if (words.size() < 2) throw Beyond("an instruction with effects beyond its pixel");
  Value value{words[0], result_of(words)};
  const bool only_moves =
      words.op == spv::Op::OpLoad || words.op == spv::Op::OpVectorShuffle || words.op == spv::Op::OpCompositeExtract;
  if (!only_moves && module_.notes(words[1]).is_relaxed && module_.type(value.type).members.empty()) {
    for (Register& part : value.parts) part = emit_.narrowed(part, module_.type(value.type).scalar);
  }
  define(words[1], std::move(value));
}

Operation Values::operation_of(const Words& words, std::span<const Id> operands) const {
  Operation operation{emit_, module_, module_.type(words[0])};
  for (const Id operand : operands) {
    const auto found = values_.find(operand);
    if (found == values_.end()) throw Beyond("a built-in function that works on memory or on samples");
    emit_.spend(found->second.parts.size() / 4);
    operation.operands.push_back(found->second);
  }
  return operation;
}

int Values::start_of(Id type, std::span<const std::uint32_t> indices) const {
  int start = 0;
  for (const std::uint32_t index : indices) {
    const auto [part, before] = module_.part_of(type, index);
    type = part;
    start += before;
  }
  return start;
}

Registers Values::shuffled(const Words& words) const {
  Registers both = (*this)[words[2]].parts, picked;
  both.insert(both.end(), (*this)[words[3]].parts.begin(), (*this)[words[3]].parts.end());
  for (const std::uint32_t index : words.from(4)) picked.push_back(both.at(index));
  return picked;
}

Registers Values::builtin(const Words& words) {
  const std::uint32_t number = words[3];
  if (number != GLSLstd450Modf && number != GLSLstd450Frexp)
    return lower_builtin(number, operation_of(words, words.from(4)));
  const Pointer& second = pointers.at(words[5]);
  const Registers both = lower_builtin(number, operation_of(words, words.from(4).first(1)));
  const auto middle = both.begin() + std::ssize(both) / 2;
  memory_.store(second, {middle, both.end()});
  return {both.begin(), middle};
}

Registers Values::result_of(const Words& words) {
  using S = spv::Op;
  switch (words.op) {
    case S::OpConstant:
      return {emit_.constant(words[2])};
    case S::OpConstantTrue:
      return {emit_.truth()};
    case S::OpConstantFalse:
    case S::OpConstantNull:
      return Registers(module_.type(words[0]).size);
    case S::OpUndef:
      undefined.insert(words[1]);
      return Registers(module_.type(words[0]).size);
    case S::OpLoad:
      return memory_.load(pointers.at(words[2]));
    case S::OpVectorShuffle:
      return shuffled(words);
    case S::OpCompositeExtract: {
      const Value& whole = (*this)[words[2]];
      const int start = start_of(whole.type, words.from(3));
      return operation_of(words, {}).each([&](int i) { return whole.parts.at(start + i); });
    }
    case S::OpCompositeInsert: {
      Value whole = (*this)[words[3]];
      int at = start_of(whole.type, words.from(4));
      for (const Register part : (*this)[words[2]].parts) whole.parts.at(at++) = part;
      return whole.parts;
    }
    case S::OpExtInst:
      return builtin(words);
    case S::OpImageSampleImplicitLod:
    case S::OpImageSampleExplicitLod:
    case S::OpImageSampleProjImplicitLod:
    case S::OpImageSampleProjExplicitLod:
    case S::OpImageFetch:
    case S::OpImageQuerySizeLod: {
      std::vector<Id> operands{words[2], words[3]};
      if (words.size() > 4) operands.insert(operands.end(), words.from(5).begin(), words.from(5).end());
      return lower_lookup(words.op, words.size() > 4 ? words[4] : 0, has_mipmaps_, operation_of(words, operands));
    }
    default:
      return lower_operator(words.op, operation_of(words, words.from(2)));
  }
}

}  // namespace glproof::shader::spirv
