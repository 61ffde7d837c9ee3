#pragma once

#include <vector>

#include "shader/machine/program.hpp"

namespace glproof::shader {

/// Calls `visit` with each register that the instruction names, apart from `to`.
template <class AnyProgram, class AnyInstruction, class Visit>
void for_each_operand(AnyProgram& program, AnyInstruction& instruction, Visit visit) {
  visit(instruction.a);
  visit(instruction.b);
  visit(instruction.c);
  for (auto& listed : program.lists[instruction.list]) visit(listed);
}

/// As places in the list of instructions.
struct Lifetime {
  int first_write = -1;  ///< It stays so for a constant, a uniform or an input.
  int last_read = -1;    ///< The end of a loop, if a later round may read it. Past the end for an output.
  int reads = 0;
};

std::vector<Lifetime> lifetimes_in(const Program& program);

}  // namespace glproof::shader
