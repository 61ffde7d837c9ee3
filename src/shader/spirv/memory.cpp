#include "shader/spirv/memory.hpp"

#include <algorithm>

namespace glproof::shader::spirv {
namespace {

Register unset_mark(Register cell) { return cell + 1; }

}  // namespace

void Knowledge::meet(const Knowledge& other) {
  std::erase_if(values, [&](const auto& entry) {
    const auto found = other.values.find(entry.first);
    return found == other.values.end() || found->second != entry.second;
  });
  maybe_unset.insert(other.maybe_unset.begin(), other.maybe_unset.end());
}

void Memory::list_scalars(Id type, std::vector<Scalar>& scalars) const {
  const Type& whole = module_.type(type);
  if (whole.length == 0) scalars.insert(scalars.end(), whole.size, whole.scalar);
  for (int i = 0; i < whole.length; ++i) list_scalars(whole.members.empty() ? whole.part : whole.members[i], scalars);
}

Pointer Memory::declare(Id type, Variable::Kind kind, const Notes& notes) {
  const auto variable = std::make_shared<Variable>(Variable{kind, notes.name, notes.is_relaxed});
  list_scalars(type, variable->scalars);
  emit_.spend(variable->scalars.size());
  Pointer pointer{.variable = variable, .type = type, .is_relaxed = notes.is_relaxed};
  while (variable->cells.size() < variable->scalars.size()) {
    const Register cell = variable->cells.emplace_back(emit_.new_register());
    if (kind != Variable::Kind::writable) continue;
    emit_.new_register();
    write(pointer, {cell}, 0);
    write(pointer, {unset_mark(cell)}, emit_.truth());
    known.maybe_unset.insert(cell);
  }
  return pointer;
}

void Memory::forget(const Variable& variable) {
  for (const Register cell : variable.cells) {
    known.values.erase(cell);
    known.values.erase(unset_mark(cell));
    known.maybe_unset.erase(cell);
  }
}

Pointer Memory::part_of(Pointer whole, Register index) {
  const Type& type = module_.type(whole.type);
  const auto length = static_cast<std::uint32_t>(type.length);
  if (const auto fixed = emit_.constant_in(index); fixed && *fixed < length) {
    const auto [part, before] = module_.part_of(whole.type, *fixed);
    whole.is_relaxed |= module_.notes(whole.type, static_cast<int>(*fixed)).is_relaxed;
    whole.type = part;
    for (int& start : whole.starts) start += before;
    return whole;
  }
  require(length > 0 && type.members.empty());
  const Register last = emit_.constant(length - 1), is_outside = emit_(Op::less_unsigned, last, index);
  whole.is_outside = whole.is_outside == 0 ? is_outside : emit_(Op::bit_or, whole.is_outside, is_outside);
  const Register nearest =
      emit_(Op::select, is_outside, emit_(Op::select, emit_(Op::less_signed, index, 0), 0, last), index);
  whole.which = whole.which == 0
                    ? nearest
                    : emit_(Op::add_whole, emit_(Op::multiply_whole, whole.which, emit_.constant(length)), nearest);
  std::vector<int> starts;
  for (const int start : whole.starts) {
    for (std::uint32_t i = 0; i < length; ++i) starts.push_back(start + module_.part_of(whole.type, i).second);
  }
  emit_.spend(starts.size());
  whole.starts = std::move(starts);
  whole.type = type.part;
  return whole;
}

Registers Memory::cells_of(const Pointer& pointer, int scalar) const {
  Registers cells;
  for (const int start : pointer.starts) cells.push_back(pointer.variable->cells.at(start + scalar));
  return cells;
}

Register Memory::read(const Pointer& pointer, Registers cells) {
  bool is_fixed = pointer.variable->kind != Variable::Kind::writable;
  for (Register& cell : cells) {
    const auto found = known.values.find(cell);
    is_fixed |= found != known.values.end();
    if (found != known.values.end()) cell = found->second;
  }
  if (cells.size() > 1)
    return emit_.with_result({.op = Op::gather, .a = pointer.which, .list = emit_.list_of(std::move(cells))});
  return is_fixed ? cells[0] : emit_(Op::copy, cells[0]);
}

void Memory::write(const Pointer& pointer, const Registers& cells, Register value) {
  if (cells.size() == 1) {
    emit_.add({Op::store, cells[0], value});
    known.values[cells[0]] = value;
    return;
  }
  for (const Register cell : cells) known.values.erase(cell);
  // A store out of range is lost, or else lands elsewhere.
  const Register lost = emit_(Op::bit_or, pointer.which, pointer.is_outside);
  const Register which =
      emit_.undefined(lost, pointer.is_outside, Undefined::whole, Cause::index, pointer.variable->name);
  emit_.add({.op = Op::scatter, .a = which, .b = value, .list = emit_.list_of(cells)});
}

Registers Memory::load(const Pointer& pointer) {
  const Variable& variable = *pointer.variable;
  Registers values;
  for (int i = 0; i < module_.type(pointer.type).size; ++i) {
    Registers cells = cells_of(pointer, i);
    const Scalar scalar = variable.scalars[pointer.starts[0] + i];
    Register value = read(pointer, cells);
    if (std::ranges::any_of(cells, [&](Register cell) { return known.maybe_unset.contains(cell); })) {
      for (Register& cell : cells) cell = known.maybe_unset.contains(cell) ? unset_mark(cell) : 0;
      value = emit_.undefined(value, read(pointer, cells), undefined_sort(scalar), variable.when_unset, variable.name);
    }
    const bool is_interpolated =
        variable.kind == Variable::Kind::input && module_.is_fragment && variable.name != "gl_FragCoord";
    if (is_interpolated && scalar == Scalar::real) value = emit_(Op::interpolated, value);
    if (pointer.is_relaxed && variable.kind != Variable::Kind::writable) value = emit_.narrowed(value, scalar);
    values.push_back(emit_.undefined(value, pointer.is_outside, undefined_sort(scalar), Cause::index, variable.name));
  }
  return values;
}

void Memory::store(const Pointer& pointer, const Registers& values) {
  const Variable& variable = *pointer.variable;
  require(variable.kind == Variable::Kind::writable);
  for (int i = 0; i < module_.type(pointer.type).size; ++i) {
    Registers cells = cells_of(pointer, i);
    write(pointer, cells,
          pointer.is_relaxed ? emit_.narrowed(values.at(i), variable.scalars[pointer.starts[0] + i]) : values.at(i));
    if (std::ranges::none_of(cells, [&](Register cell) { return known.maybe_unset.contains(cell); })) continue;
    if (cells.size() == 1) known.maybe_unset.erase(cells[0]);
    for (Register& cell : cells) cell = unset_mark(cell);
    write(pointer, cells, 0);
  }
}

}  // namespace glproof::shader::spirv
