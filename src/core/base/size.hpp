#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace glproof {

struct Size {
  int width = 0, height = 0;
  [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
  bool operator==(const Size&) const = default;
};

/// Reads WxH, with sides from 1 to below ten million.
std::optional<Size> parse_size(std::string_view text);

std::string size_text(Size size);

}  // namespace glproof
