#include "gl/shared_library.hpp"

#include <dlfcn.h>

#include "base/error.hpp"

namespace glproof::gl {

SharedLibrary::SharedLibrary(const std::string& name) : handle_(::dlopen(name.c_str(), RTLD_NOW)) {
  if (handle_ == nullptr) throw NoContext(::dlerror());
}

void* SharedLibrary::symbol(const char* name) const {
  void* address = ::dlsym(handle_, name);
  if (address == nullptr) throw NoContext(::dlerror());
  return address;
}

}  // namespace glproof::gl
