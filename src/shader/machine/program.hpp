#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shader/machine/sites.hpp"

// A shader as the CPU runs it: one flat list of scalar instructions, with every call inlined. Each instruction works on
// a tile of pixels at once, its lanes. All lanes compute everything, and only stores heed which are active.
namespace glproof::shader {

/// Holds 32 bits for each lane. True is all ones. Register 0 is always zero, and stands for an absent operand.
using Register = std::uint32_t;

// clang-format off
enum class Op : std::uint8_t {
  // Flow. A label collects the lanes that are to run the block which enters it.
  enter,    ///< Makes the lanes at label `first` the active ones. With none, it skips the block.
  jump,     ///< Sends the active lanes to label `first`.
  branch,   ///< Sends them to `first` where a is true, and otherwise to `second`.
  repeat,   ///< Ends a loop: goes back if any lane is at label `first`.
  discard,

  // Variables.
  store,    ///< In the active lanes.
  copy,
  gather,   ///< From the register of the list that a picks.
  scatter,  ///< Stores b in the one that a picks, if any.

  // What only a variation that frees the site keeps. Otherwise each is just a.
  undefined,     ///< Where b is true, a value of the sort `first`, an Undefined. `second` tells components apart.
  interpolated,
  half_float,
  short_signed,
  short_unsigned,

  // Floats. Outside its domain, each gives a harmless number and not NaN.
  add, subtract, multiply, multiply_add, divide, minimum, maximum, mix, floor, fract, truncate, round_even, round,
  square_root, inverse_square_root, exp2, log2, power, sine, cosine, angle,
  less, less_or_equal, equal,

  // Integers and booleans.
  add_whole, subtract_whole, multiply_whole, high_product, divide_signed, divide_unsigned,
  shift_left, shift_right, shift_right_signed, bit_and, bit_or, bit_xor, bit_count, bit_width, bit_reverse,
  same, less_signed, less_unsigned,
  select,  ///< b where a is true, and otherwise c.

  to_signed, to_unsigned, from_signed, from_unsigned, to_half, from_half,

  // Between the four lanes of a quad.
  across, upward,
  diverged,  ///< True where some of the four are not active.

  // Textures. a is the unit, and the list has the other operands.
  level,    ///< Of three coordinates, their three derivatives across and their three upward.
  sample,   ///< At three coordinates, a level and three offsets.
  fetch,    ///< At three whole coordinates and a level.
  channel,  ///< Channel `first` of the last sample or fetch, which is a.
  extent,   ///< Of level b along axis `first`, or 0 if there is no such level.

  loosely  ///< The operation `loosened`, with the liberty that the specifications allow.
};
// clang-format on

/// What may stand in for an undefined result.
enum class Undefined : std::uint32_t { real, infinity, whole, boolean };

struct Instruction {
  Op op;
  Register to = 0, a = 0, b = 0, c = 0;
  std::uint32_t first = 0, second = 0;
  std::uint32_t list = 0;  ///< In Program::lists.
  int site = no_site;
  Op loosened = Op::loosely;
};

enum class Scalar { real, signed_whole, unsigned_whole, boolean, sampler };

/// A uniform, an input or an output: one scalar, vector or matrix, named as GL names it.
struct Port {
  std::string name;
  Scalar scalar = Scalar::real;
  std::vector<Register> registers;
  std::vector<std::uint32_t> initial;  ///< What a uniform's declaration gives it.
  std::optional<int> location;
  bool is_flat = false, is_perspective = true;
};

struct Constant {
  Register at;
  std::uint32_t bits;
};

/// Until it is `prepared`, only stores write a register twice, and a variable's first store comes before all its uses.
struct Program {
  std::vector<Instruction> instructions;
  std::vector<std::vector<Register>> lists{{}};
  std::vector<Constant> constants;
  std::vector<Port> uniforms, inputs, outputs;
  Register register_count = 1;
  std::uint32_t label_count = 1;  ///< All lanes start at label 0.
};

/// Ready to run under that variation: with no needless work, and in few enough registers to stay in the cache.
Program prepared(Program program, const Variation& variation);

/// Without the instructions that no output depends on.
void remove_dead_code(Program& program);

}  // namespace glproof::shader
