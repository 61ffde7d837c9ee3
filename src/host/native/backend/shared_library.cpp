#include "host/native/backend/shared_library.hpp"

#include <fmt/format.h>
#include <uv.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::native {

SharedLibrary::SharedLibrary(const std::string& name) {
  uv_lib_t library{};
  if (uv_dlopen(name.c_str(), &library) != 0) {
    const std::string cause = without_trailing_space(uv_dlerror(&library));
    uv_dlclose(&library);
    throw NoContext(cause.find(name) == std::string::npos ? name + ": " + cause : cause);
  }
  handle_ = library.handle;
}

void* SharedLibrary::find(const char* name) const {
  uv_lib_t library{static_cast<decltype(library.handle)>(handle_)};
  void* address = nullptr;
  if (uv_dlsym(&library, name, &address) == 0) return address;
  library.handle = nullptr;
  uv_dlclose(&library);  // Frees the message alone.
  return nullptr;
}

void* SharedLibrary::symbol(const char* name) const {
  void* address = find(name);
  if (address == nullptr) throw NoContext(fmt::format("the library has no {}", name));
  return address;
}

}  // namespace glproof::native
