#pragma once

#include <string>

#include "shader/read/builder.hpp"

namespace glproof::shader {

/// Gives the pass the draft's vertex shader and says what its attributes mean, or else writes one. Refuses if it would
/// have to guess what a varying or an attribute holds.
void connect_vertex_shader(Builder& builder, Draft& draft, Pass& pass);

/// Macros for those of the compatibility profile's attributes that the shader uses, and that the quad does not give.
std::string built_in_attributes(const Stage& vertex);

}  // namespace glproof::shader
