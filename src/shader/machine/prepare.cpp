#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "shader/machine/lifetimes.hpp"

namespace glproof::shader {
namespace {

/// Takes out each instruction for which `is_needless` holds, and has its readers read its operand a.
void bypass(Program& program, const auto& is_needless) {
  std::vector<Register> twins(program.register_count);
  std::iota(twins.begin(), twins.end(), 0);
  std::size_t kept = 0;
  for (int at = 0; at < std::ssize(program.instructions); ++at) {
    Instruction instruction = program.instructions[at];
    for_each_operand(program, instruction, [&](Register& operand) { operand = twins[operand]; });
    if (is_needless(instruction, at)) {
      twins[instruction.to] = instruction.a;
    } else {
      program.instructions[kept++] = instruction;
    }
  }
  program.instructions.resize(kept);
  for (Port& output : program.outputs) {
    for (Register& each : output.registers) each = twins[each];
  }
}

void vary(Program& program, const Variation& variation) {
  const auto is_liberty = [](Op op) { return op >= Op::undefined && op <= Op::short_unsigned; };
  bypass(program, [&](const Instruction& each, int) { return is_liberty(each.op) && !variation.frees(each.site); });
  for (Instruction& each : program.instructions) {
    if (variation.frees(each.site)) each.loosened = std::exchange(each.op, Op::loosely);
  }
}

/// A variable is read in place unless it is written while the copy is still needed.
void remove_copies(Program& program) {
  const std::vector<Lifetime> lifetimes = lifetimes_in(program);
  std::vector<int> next_write(program.register_count, std::numeric_limits<int>::max());
  std::vector<bool> is_needless(program.instructions.size());
  for (int at = static_cast<int>(is_needless.size()) - 1; at >= 0; --at) {
    const Instruction& each = program.instructions[at];
    is_needless[at] = each.op == Op::copy && next_write[each.a] > lifetimes[each.to].last_read;
    next_write[each.to] = at;
    if (each.op != Op::scatter) continue;
    for (const Register listed : program.lists[each.list]) next_write[listed] = at;
  }
  bypass(program, [&](const Instruction&, int at) { return is_needless[at]; });
}

/// To save a dispatch and a trip through memory. The product is still rounded.
void join_products_to_sums(Program& program) {
  const std::vector<Lifetime> lifetimes = lifetimes_in(program);
  std::size_t kept = 0;
  for (const Instruction& each : program.instructions) {
    Instruction* const last = kept == 0 ? nullptr : &program.instructions[kept - 1];
    const bool joins = each.op == Op::add && last != nullptr && last->op == Op::multiply &&
                       lifetimes[last->to].reads == 1 && (each.a == last->to || each.b == last->to);
    if (joins) {
      *last = {Op::multiply_add, each.to, last->a, last->b, each.a == last->to ? each.b : each.a};
    } else {
      program.instructions[kept++] = each;
    }
  }
  program.instructions.resize(kept);
}

/// No instruction's result shares a register with one of its operands.
void share_registers(Program& program) {
  std::vector<Lifetime> lifetimes = lifetimes_in(program);
  for (int at = 0; at < std::ssize(program.instructions); ++at) {
    int& end = lifetimes[program.instructions[at].to].last_read;
    end = std::max(end, at);
  }
  std::vector<Register> places(program.register_count), by_end, unused;
  Register count = 1;
  for (Register each = 1; each < program.register_count; ++each) {
    if (lifetimes[each].first_write >= 0) by_end.push_back(each);
    if (lifetimes[each].first_write < 0 && lifetimes[each].reads > 0) places[each] = count++;
  }
  std::ranges::sort(by_end, {}, [&](Register each) { return lifetimes[each].last_read; });
  auto next_to_end = by_end.begin();
  for (int at = 0; at < std::ssize(program.instructions); ++at) {
    for (; next_to_end != by_end.end() && lifetimes[*next_to_end].last_read < at; ++next_to_end)
      unused.push_back(places[*next_to_end]);
    const Register to = program.instructions[at].to;
    if (to == 0 || places[to] != 0) continue;
    if (unused.empty()) unused.push_back(count++);
    places[to] = unused.back();
    unused.pop_back();
  }

  const auto move = [&](Register& each) { each = places[each]; };
  for (Instruction& instruction : program.instructions) {
    for_each_operand(program, instruction, move);
    move(instruction.to);
  }
  for (std::vector<Port>* ports : {&program.uniforms, &program.inputs, &program.outputs}) {
    for (Port& port : *ports) std::ranges::for_each(port.registers, move);
  }
  for (Constant& constant : program.constants) move(constant.at);
  std::erase_if(program.constants, [](const Constant& constant) { return constant.at == 0; });
  program.register_count = count;
}

/// Sets `second` of each enter and repeat to the instruction that it may go on at.
void resolve_jumps(Program& program) {
  const auto count = static_cast<std::uint32_t>(program.instructions.size());
  std::vector<std::uint32_t> starts(program.label_count);
  for (std::uint32_t at = count, next_block = count; at-- > 0;) {
    Instruction& each = program.instructions[at];
    if (each.op == Op::enter) {
      each.second = next_block;
      starts[each.first] = at;
    }
    if (each.op == Op::enter || each.op == Op::repeat) next_block = at;
  }
  for (Instruction& each : program.instructions) {
    if (each.op == Op::repeat) each.second = starts[each.first];
  }
}

}  // namespace

Program prepared(Program program, const Variation& variation) {
  vary(program, variation);
  remove_dead_code(program);
  remove_copies(program);
  join_products_to_sums(program);
  share_registers(program);
  resolve_jumps(program);
  return program;
}

}  // namespace glproof::shader
