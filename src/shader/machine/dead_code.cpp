#include <algorithm>

#include "shader/machine/lifetimes.hpp"

namespace glproof::shader {
namespace {

bool is_flow(Op op) { return op <= Op::discard; }

void keep_only(Program& program, const std::vector<bool>& is_kept) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < is_kept.size(); ++at) {
    if (is_kept[at]) program.instructions[kept++] = program.instructions[at];
  }
  program.instructions.resize(kept);
}

/// Those that come after the variable's last read, or that the same block stores over unread.
void remove_dead_stores(Program& program) {
  const std::vector<Lifetime> lifetimes = lifetimes_in(program);
  std::vector<bool> is_kept(program.instructions.size(), true);
  std::vector<int> stored_over_in(program.register_count, -1);
  int block = 0;
  for (int at = static_cast<int>(is_kept.size()) - 1; at >= 0; --at) {
    const Instruction& instruction = program.instructions[at];
    if (is_flow(instruction.op)) ++block;
    if (instruction.op == Op::store) {
      is_kept[at] = stored_over_in[instruction.to] != block && at < lifetimes[instruction.to].last_read;
      stored_over_in[instruction.to] = block;
    }
    if (is_kept[at]) for_each_operand(program, instruction, [&](Register operand) { stored_over_in[operand] = -1; });
  }
  keep_only(program, is_kept);
}

void remove_unused_results(Program& program) {
  std::vector<bool> is_needed(program.register_count), is_kept(program.instructions.size());
  for (const Port& output : program.outputs) {
    for (const Register each : output.registers) is_needed[each] = true;
  }
  const auto counts = [&](const Instruction& instruction) {
    if (instruction.op != Op::scatter) return is_flow(instruction.op) || is_needed[instruction.to];
    return std::ranges::any_of(program.lists[instruction.list], [&](Register each) { return bool{is_needed[each]}; });
  };
  // A loop can need what a later instruction stored in the round before.
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (std::size_t at = is_kept.size(); at-- > 0;) {
      if (is_kept[at] || !counts(program.instructions[at])) continue;
      is_kept[at] = has_grown = true;
      for_each_operand(program, program.instructions[at], [&](Register operand) { is_needed[operand] = true; });
    }
  }
  keep_only(program, is_kept);
}

}  // namespace

void remove_dead_code(Program& program) {
  remove_unused_results(program);
  remove_dead_stores(program);
  remove_unused_results(program);
}

}  // namespace glproof::shader
