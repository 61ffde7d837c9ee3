#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "shader/model/pipeline.hpp"

// From a pipeline's GLSL to SPIR-V.
namespace glproof::shader {

struct StageSource {
  bool is_fragment;
  std::string text;
};

struct Translation {
  std::vector<std::uint32_t> words;  ///< Empty if it was rejected.
  std::string log;
};

/// glslang, which only a native host has. It gives a translation for each source.
using Compiler = std::function<std::vector<Translation>(const std::vector<StageSource>&)>;

struct CompiledPass {
  spec::GlslVersion version;
  std::vector<std::uint32_t> vertex, fragment;
};

/// Each pass under its entry in `versions`, if there are any. Otherwise a pass that names no version gets its host's,
/// or the first that takes it, with ES first because precision qualifiers count there. Throws InputError with the log.
std::vector<CompiledPass> compile_passes(const Pipeline& pipeline, const Compiler& compiler,
                                         std::span<const spec::GlslVersion> versions = {});

}  // namespace glproof::shader
