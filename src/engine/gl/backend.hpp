#pragma once

#include <glad/gl.h>

#include <memory>
#include <optional>
#include <vector>

#include "core/base/size.hpp"
#include "core/spec/capabilities.hpp"
#include "host/native/protocol/events.hpp"
#include "host/native/protocol/options.hpp"

namespace glproof::gl {

/// The size of a context's own surface.
inline constexpr Size surface_size{256, 128};

/// A context that is current while it lives.
class Context {
 public:
  virtual ~Context() = default;

  [[nodiscard]] virtual GLADloadfunc loader() const = 0;

  /// Readies framebuffer 0 for drawing and reading, as 8-bit RGBA of `surface_size`. False if there is no such surface.
  virtual bool use_surface() = 0;

  /// Leaves the context without a surface until the next `use_surface`. False if it cannot do without one.
  virtual bool drop_surface() = 0;
};

/// One attempt at a context.
struct Request {
  Api api;
  spec::Version version;
  bool debug;
  bool notices_loss;  ///< Ask to be told when the context is lost.
};

/// A way to get contexts.
class Backend {
 public:
  virtual ~Backend() = default;

  virtual protocol::DeviceCount count_devices() = 0;

  /// Null if the driver refuses this request. Throws NoContext if it would refuse all for this API and device.
  virtual std::unique_ptr<Context> try_context(int device, const Request& request) = 0;
};

// These throw NoContext.
std::unique_ptr<Backend> egl_backend(const std::string& library);
std::unique_ptr<Backend> glfw_backend();
std::unique_ptr<Backend> open_backend(const protocol::DriverChoice& choice);

/// Probes want a driver's debug messages; benchmarks must not pay for them.
enum class Purpose { checking, timing };

/// The highest version of `api` on the device, or on the first device that has it. Throws NoContext.
std::unique_ptr<Context> open_context(Backend& backend, std::optional<int> device, Api api, Purpose purpose);

}  // namespace glproof::gl
