#pragma once

#include <glad/gl.h>

#include <string>

namespace glproof::gl {

struct Named {
  GLenum value;
  const char* name;
};

#define GLPROOF_NAMED(name) (::glproof::gl::Named{name, #name})

/// The name of an error, an FBO status, or a pixel format or type of ES 2.0; hexadecimal for anything else.
std::string enum_name(GLenum value);

}  // namespace glproof::gl
