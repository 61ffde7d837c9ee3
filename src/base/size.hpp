#pragma once

#include <cstdint>

namespace glproof {

struct Size {
  int width = 0, height = 0;
  [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
  bool operator==(const Size&) const = default;
};

}  // namespace glproof
