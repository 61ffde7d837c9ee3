#pragma once

#include <glad/gl.h>

#include "core/base/size.hpp"
#include "core/report/report.hpp"

namespace glproof::gl {

/// The size of a context's own surface.
inline constexpr Size surface_size{256, 128};

/// A context that a host has made. It is current while it lives.
class Context {
 public:
  virtual ~Context() = default;

  /// The GL function of that name, or null.
  [[nodiscard]] virtual GLADapiproc function(const char* name) const = 0;

  /// Readies framebuffer 0 for drawing and reading, as 8-bit RGBA of `surface_size`. False if there is no such surface.
  virtual bool use_surface() = 0;

  /// Leaves the context without a surface until the next `use_surface`. False if it cannot do without one.
  virtual bool drop_surface() = 0;

  /// Corrects what GL's own queries said of the context, where the host knows better.
  virtual void amend(report::Context& /*description*/) const {}

  /// False once the context is dead, even if GL does not say so. May change any binding, and needs the known state.
  virtual bool answers() { return true; }
};

/// Probes want a driver's debug messages; benchmarks must not pay for them.
enum class Purpose { checking, timing };

}  // namespace glproof::gl
