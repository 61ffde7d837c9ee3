#pragma once

#include <cstdint>
#include <span>

#include "shader/machine/program.hpp"

namespace glproof::shader {

/// The program of the SPIR-V that glslang made of `code`. `has_mipmaps` is whether any of its samplers may use them.
/// Throws InputError, which names what it cannot run.
Program lower(std::span<const std::uint32_t> words, const Code& code, bool has_mipmaps, Sites& sites);

}  // namespace glproof::shader
