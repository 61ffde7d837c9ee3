#include "host/native/backend/backend.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"

namespace glproof::native {
namespace {

/// From the top down, since NVIDIA gives exactly the version that is asked for. A request for desktop 1.0 gets the
/// highest version that a driver without profiles has.
std::vector<spec::Version> versions_of(Api api) {
  const std::vector<int> desktop{46, 45, 44, 43, 42, 41, 40, 33, 32, 10}, es{32, 31, 30, 20, 11};
  std::vector<spec::Version> versions;
  for (const int number : is_es(api) ? es : desktop) {
    if (number >= row_of(api).lowest && number <= row_of(api).highest) versions.push_back({number / 10, number % 10});
  }
  return versions;
}

std::unique_ptr<gl::Context> highest_context(Backend& backend, int device, Api api, gl::Purpose purpose) {
  const bool debug = purpose == gl::Purpose::checking;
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

std::unique_ptr<gl::Context> open_context(Backend& backend, std::optional<int> device, Api api, gl::Purpose purpose) {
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

}  // namespace glproof::native
