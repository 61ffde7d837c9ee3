#include "shader/spirv/lower.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "shader/spirv/flow.hpp"

namespace glproof::shader {
namespace spirv {
namespace {

/// Adds a port for each scalar, vector and matrix in a variable, which takes its registers off the front of `cells`.
void add_ports(const Module& module, Id id, const Notes& notes, std::span<const Register>& cells,
               std::vector<Port>& ports) {
  const Type& type = module.type(id);
  if (!type.is_array && type.members.empty()) {
    ports.push_back({notes.name,
                     type.scalar,
                     {cells.begin(), cells.begin() + type.size},
                     {},
                     notes.location,
                     notes.is_flat,
                     notes.is_perspective});
    cells = cells.subspan(type.size);
    return;
  }
  // Stages meet by a block's own name, and not by that of its instance.
  const std::string& name = module.notes(id).is_block && !notes.name.empty() ? module.notes(id).name : notes.name;
  for (int i = 0; i < type.length; ++i) {
    Notes part = type.is_array ? notes : module.notes(id, i);
    part.name = type.is_array ? fmt::format("{}[{}]", name, i) : name.empty() ? part.name : name + '.' + part.name;
    part.is_flat |= notes.is_flat;
    if (type.is_array && notes.location) part.location = *notes.location + i;
    add_ports(module, type.is_array ? type.part : type.members[i], part, cells, ports);
  }
}

/// Returns those that it added.
std::span<Port> ports_of(const Module& module, Id type, const Notes& notes, std::span<const Register> cells,
                         std::vector<Port>& ports) {
  const std::size_t before = ports.size();
  add_ports(module, type, notes, cells, ports);
  return std::span(ports).subspan(before);
}

void declare_global(Lowering& in, const Words& words) {
  using Storage = spv::StorageClass;
  const auto storage = static_cast<Storage>(words[2]);
  const bool is_writable = storage == Storage::Private || storage == Storage::Output;
  const auto kind = is_writable                 ? Variable::Kind::writable
                    : storage == Storage::Input ? Variable::Kind::input
                                                : Variable::Kind::uniform;
  const Notes& notes = in.module.notes(words[1]);
  const Pointer pointer = in.memory.declare(in.module.type(words[0]).part, kind, notes);
  in.values.pointers.insert_or_assign(words[1], pointer);
  if (is_writable) {
    if (words.size() > 3) in.memory.store(pointer, in.values[words[3]].parts);
    return;
  }
  Program& program = in.emit.program;
  std::size_t next = 0;
  const std::span<const Register> cells = pointer.variable->cells;
  for (Port& port : ports_of(in.module, pointer.type, notes, cells,
                             kind == Variable::Kind::input ? program.inputs : program.uniforms)) {
    while (words.size() > 3 && port.initial.size() < port.registers.size())
      port.initial.push_back(in.emit.constant_in(in.values[words[3]].parts.at(next++)).value_or(0));
  }
}

Program lower_module(const Module& module, const Code& code, bool has_mipmaps, Sites& sites) {
  Emitter emit(sites);
  Memory memory(module, emit);
  Values values(module, emit, memory, has_mipmaps);
  Lowering lowering{module, code, emit, memory, values};
  emit.add({Op::enter});
  for (const Words& words : module.globals)
    words.op == spv::Op::OpVariable ? declare_global(lowering, words) : values.lower(words);
  lower_call(lowering, module.main);
  for (const Words& words : module.globals) {
    if (words.op != spv::Op::OpVariable || static_cast<spv::StorageClass>(words[2]) != spv::StorageClass::Output)
      continue;
    const Pointer& pointer = values.pointers.at(words[1]);
    pointer.variable->when_unset = Cause::unset_output;
    ports_of(module, pointer.type, module.notes(words[1]), memory.load(pointer), emit.program.outputs);
  }
  return std::move(emit.program);
}

}  // namespace
}  // namespace spirv

Program lower(std::span<const std::uint32_t> words, const Code& code, bool has_mipmaps, Sites& sites) try {
  return spirv::lower_module(spirv::Module(words), code, has_mipmaps, sites);
} catch (const spirv::Beyond& what) {
  throw InputError(fmt::format("the CPU cannot run it, since it has {}", what.what()));
} catch (const std::out_of_range&) {
  throw InputError("the CPU cannot run it, since glslang's SPIR-V for it is malformed");
}

}  // namespace glproof::shader
