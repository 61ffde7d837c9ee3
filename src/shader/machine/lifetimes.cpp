#include "shader/machine/lifetimes.hpp"

#include <algorithm>

namespace glproof::shader {

std::vector<Lifetime> lifetimes_in(const Program& program) {
  const int count = static_cast<int>(program.instructions.size());
  std::vector<int> loop_ends(program.label_count, -1);
  for (int at = 0; at < count; ++at) {
    if (program.instructions[at].op == Op::repeat) loop_ends[program.instructions[at].first] = at;
  }

  struct Loop {
    int start, end;
  };
  std::vector<Loop> open;  // From the outermost in.
  std::vector<Lifetime> lifetimes(program.register_count);
  for (int at = 0; at < count; ++at) {
    const Instruction& instruction = program.instructions[at];
    if (instruction.op == Op::enter && loop_ends[instruction.first] > at)
      open.push_back({at, loop_ends[instruction.first]});
    for_each_operand(program, instruction, [&](Register operand) {
      Lifetime& life = lifetimes[operand];
      const auto loop = std::ranges::find_if(open, [&](const Loop& each) { return each.start > life.first_write; });
      life.last_read = std::max(life.last_read, loop == open.end() ? at : loop->end);
      ++life.reads;
    });
    if (instruction.to != 0 && lifetimes[instruction.to].first_write < 0) lifetimes[instruction.to].first_write = at;
    while (!open.empty() && open.back().end <= at) open.pop_back();
  }
  for (const Port& output : program.outputs) {
    for (const Register each : output.registers) {
      lifetimes[each].last_read = count;
      ++lifetimes[each].reads;
    }
  }
  return lifetimes;
}

}  // namespace glproof::shader
