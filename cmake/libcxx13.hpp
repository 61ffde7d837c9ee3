// What the code uses of C++20 and libc++ 13 lacks. Debian 12's Emscripten has that library.
#pragma once
#pragma clang system_header

#include <version>

#ifndef __cpp_lib_ranges
#include <range/v3/algorithm.hpp>
namespace std::ranges {
using namespace ::ranges::cpp20;
}
#endif

#ifndef __cpp_lib_bit_cast
namespace std {
template <class To, class From>
constexpr To bit_cast(const From& from) noexcept {
  return __builtin_bit_cast(To, from);
}
}  // namespace std
#endif
