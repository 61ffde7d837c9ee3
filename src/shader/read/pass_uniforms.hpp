#pragma once

#include "shader/read/builder.hpp"

namespace glproof::shader {

/// A value for each declared uniform that has one: from --uniform, or else the draft, a name that hosts agree on, or
/// its own initialiser. Refuses more numbers than a uniform holds.
decltype(Pass::uniforms) uniforms_for(Builder& builder, const Draft& draft);

}  // namespace glproof::shader
