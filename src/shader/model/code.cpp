#include "shader/model/code.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace glproof::shader {

void Code::append(std::string_view lines, Place first) {
  if (lines.empty()) return;
  if (lines.ends_with('\n')) lines.remove_suffix(1);
  text.append(lines).push_back('\n');
  for (auto left = std::count(lines.begin(), lines.end(), '\n'); left >= 0; --left) {
    places.push_back(first);
    if (first.file >= 0) ++first.line;
  }
}

std::string Code::directive(const spec::GlslVersion& under) const {
  return under != version || profile.empty() ? under.directive() : fmt::format("{} {}", under.number, profile);
}

std::string Code::source(const spec::GlslVersion& under) const {
  return fmt::format("#version {}\n{}", directive(under), text);
}

Place Code::place_of(int line) const {
  return line < 2 || places.empty() ? Place() : places[std::min<std::size_t>(line - 2, places.size() - 1)];
}

}  // namespace glproof::shader
