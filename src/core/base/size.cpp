#include "core/base/size.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "core/base/text.hpp"

namespace glproof {

std::optional<Size> parse_size(std::string_view text) {
  Size size;
  char more = 0;
  const bool is_size = std::sscanf(lower_case(text).c_str(), "%7dx%7d%c", &size.width, &size.height, &more) == 2;
  return is_size && size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

std::string size_text(Size size) { return fmt::format("{}x{}", size.width, size.height); }

}  // namespace glproof
