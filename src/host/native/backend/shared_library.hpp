#pragma once

#include <string>

namespace glproof::native {

/// A library opened at run time. It stays loaded, since drivers do not survive being unloaded.
class SharedLibrary {
 public:
  /// Throws NoContext.
  explicit SharedLibrary(const std::string& name);

  /// Null if the library lacks it.
  [[nodiscard]] void* find(const char* name) const;

  /// Throws NoContext if the library lacks it.
  template <class Function>
  Function* function(const char* name) const {
    return reinterpret_cast<Function*>(symbol(name));
  }

 private:
  void* symbol(const char* name) const;

  void* handle_;
};

}  // namespace glproof::native

/// Declares a member that points to the function of that name in the member `library`.
#define GLPROOF_IMPORT(name) decltype(::name)* const name = library.function<decltype(::name)>(#name)
