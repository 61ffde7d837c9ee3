#include "engine/gl/backend.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"

namespace glproof::gl {
namespace {

/// From the top down, since NVIDIA gives exactly the version that is asked for. A request for desktop 1.0 gets the
/// highest version that a driver without profiles has.
std::vector<spec::Version> versions_of(Api api) {
  if (api == Api::gles1) return {{1, 1}};
  if (api == Api::gles) return {{3, 2}, {3, 1}, {3, 0}, {2, 0}};
  std::vector<spec::Version> versions{{4, 6}, {4, 5}, {4, 4}, {4, 3}, {4, 2}, {4, 1}, {4, 0}, {3, 3}, {3, 2}};
  if (api == Api::gl_compat) versions.push_back({1, 0});
  return versions;
}

std::unique_ptr<Context> highest_context(Backend& backend, int device, Api api, Purpose purpose) {
  const bool debug = purpose == Purpose::checking;
  for (const spec::Version version : versions_of(api)) {
    for (const Request& request : {Request{api, version, debug, true}, Request{api, version, false, false}}) {
      if (auto context = backend.try_context(device, request)) return context;
    }
  }
  throw NoContext(fmt::format("the driver has no {} context", name_of(api)));
}

}  // namespace

std::unique_ptr<Backend> open_backend(const protocol::DriverChoice& choice) {
  return choice.backend == protocol::Backend::glfw ? glfw_backend() : egl_backend(choice.egl_library);
}

std::unique_ptr<Context> open_context(Backend& backend, std::optional<int> device, Api api, Purpose purpose) {
  const auto [devices, fallbacks] = backend.count_devices();
  if (device >= devices + fallbacks) throw NoContext(fmt::format("there is no device {}", *device));
  const int last = device.value_or(devices + fallbacks - 1);
  for (int index = device.value_or(0); index < last; ++index) {
    try {
      return highest_context(backend, index, api, purpose);
    } catch (const NoContext&) {
      continue;
    }
  }
  return highest_context(backend, last, api, purpose);
}

}  // namespace glproof::gl
