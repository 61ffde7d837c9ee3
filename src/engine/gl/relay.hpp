#pragma once

#include <initializer_list>
#include <string_view>

#include "engine/gl/program.hpp"

namespace glproof::gl {

struct Uniform {
  std::string_view type, name;
};

/// As `fragment_program`, for a shader that meets many formats and is not timed. It declares `uniforms` for the body.
///
/// llvmpipe compiles a fragment shader again for each format and sampler state, and spends about a millisecond of that
/// on every component of a uniform. There the vertex shader takes the uniforms, and hands them on as flat varyings,
/// which is exact. Every other driver gets plain uniforms.
Program fragment_program_with(const Driver& driver, std::initializer_list<Uniform> uniforms, std::string_view body,
                              const Preamble& preamble = {});

}  // namespace glproof::gl
