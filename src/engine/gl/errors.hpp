#pragma once

#include <glad/gl.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace glproof::gl {

/// The driver gave a wrong answer.
struct Wrong : std::runtime_error {
  /// `where` may be empty.
  Wrong(std::string_view where, std::string expected_value, std::string observed_value);

  std::string expected, observed;
};

/// The driver raised an error for a call that is valid wherever the feature exists.
struct Refused : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The driver said no in a way that the specification provides for optional features: an FBO status, a compiler's log.
struct Declined : Refused {
  using Refused::Refused;
};

/// The work cannot be tried in this context, through no fault of the driver.
struct Unavailable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The first GL error since the last call, or GL_NO_ERROR. Clears all of them.
GLenum take_error();

/// Throws Refused, naming `calls`, if there is a GL error.
void throw_on_error(std::string_view calls);

/// Whether `take_error` has met an error that leaves the context lost or undefined.
bool saw_fatal_error();

}  // namespace glproof::gl
