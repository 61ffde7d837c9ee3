#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/spec/capabilities.hpp"
#include "engine/events.hpp"
#include "engine/gl/context.hpp"
#include "host/native/protocol/options.hpp"

namespace glproof::native {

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

  virtual engine::DeviceCount count_devices() = 0;

  /// Null if the driver refuses this request. Throws NoContext if it would refuse all for this API and device.
  virtual std::unique_ptr<gl::Context> try_context(int device, const Request& request) = 0;
};

// These throw NoContext.
std::unique_ptr<Backend> egl_backend(const std::string& library);
std::unique_ptr<Backend> glfw_backend();
std::unique_ptr<Backend> open_backend(const protocol::DriverChoice& choice);

/// The highest version of `api` on the device, or on the first device that has it. Throws NoContext.
std::unique_ptr<gl::Context> open_context(Backend& backend, std::optional<int> device, Api api, gl::Purpose purpose);

}  // namespace glproof::native
