#pragma once

#include <string>
#include <vector>

#include "shader/machine/program.hpp"
#include "shader/model/uniforms.hpp"

namespace glproof::shader {

/// What each uniform of the program holds in that frame. A sampler holds the number of its input in the pass, or one
/// past the last if it has none.
std::vector<Constant> uniforms_of(const Program& program, const Pipeline& pipeline, const Pass& pass, Size whole,
                                  const Moment& moment);

/// Adds those that the prepared program reads and nothing sets. An array stands once.
void list_unset_uniforms(const Program& program, const Pipeline& pipeline, const Pass& pass,
                         std::vector<std::string>& names);

}  // namespace glproof::shader
