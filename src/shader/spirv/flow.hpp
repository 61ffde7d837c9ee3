#pragma once

#include "shader/spirv/values.hpp"

namespace glproof::shader::spirv {

/// All that lowering one stage works with.
struct Lowering {
  const Module& module;
  const Code& code;
  Emitter& emit;
  Memory& memory;
  Values& values;
  int depth = 0;  ///< Of calls.
};

/// Inlines a function whose parameters have their values, and returns its result. Its blocks stay in their order: a
/// lane that branches waits at a label until the others get there.
Registers lower_call(Lowering& lowering, Id function);

}  // namespace glproof::shader::spirv
