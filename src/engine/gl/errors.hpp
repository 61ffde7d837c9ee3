#pragma once

#include <glad/gl.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/reference/bitmap.hpp"

namespace glproof::gl {

/// A wrong picture, or the part of it around its first wrong pixel.
struct Pictures {
  reference::Bitmap expected, observed, difference;
};

// The ways in which work on a driver can end early. The judge turns them into verdicts. Any other exception is an error
// of glproof's own.

/// The driver gave a wrong answer, or a GL error for a valid call.
struct Wrong : std::runtime_error {
  /// `place` may be empty.
  Wrong(std::string_view place, std::string expected_value, std::string observed_value,
        std::shared_ptr<const Pictures> evidence = {});

  /// The same, with `context` put before the place.
  [[nodiscard]] Wrong within(std::string_view context) const;

  std::string where, expected, observed;
  std::shared_ptr<const Pictures> pictures;
};

/// The driver said no in a way that the specification provides for: an FBO status, a compiler's log. That is as wrong
/// as any other error, unless the work was optional. See engine::unless_declined.
struct Declined : Wrong {
  explicit Declined(const std::string& refusal, std::string compilers_log = "")
      : Wrong("", "success", refusal), log(std::move(compilers_log)) {}

  std::string log;
};

/// The context does not offer what the work needs, and nothing says that it must.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The work cannot be tried here, through no fault of the driver.
struct Unavailable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The first GL error since the last call, or GL_NO_ERROR. Clears all of them.
GLenum take_error();

/// Throws Wrong, naming `calls`, if there is a GL error.
void throw_on_error(std::string_view calls);

/// Whether `take_error` has met an error that leaves the context lost or undefined.
bool saw_fatal_error();

}  // namespace glproof::gl
