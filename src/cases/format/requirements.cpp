#include <fmt/format.h>

#include <cstdio>

#include "cases/format/words.hpp"
#include "core/base/text.hpp"

namespace glproof::cases {
namespace {

/// Takes `start` off the text if it begins so, with the space after it.
bool take(std::string_view& text, std::string_view start) {
  if (!is_word(text.substr(0, start.size()), start)) return false;
  text = trimmed(text.substr(start.size()));
  return true;
}

void read_version(std::string_view line, std::string_view rest, bool is_glsl, Requirements& requirements) {
  const bool is_core = take(rest, "core"), is_compatibility = take(rest, "compat"), is_es = take(rest, "es");
  if (!take(rest, ">=")) throw NotSupported("requirement", line);
  int major = 0, minor = 0;
  if (std::sscanf(std::string(rest).c_str(), "%2d.%2d", &major, &minor) != 2)
    throw Malformed(fmt::format("expected a version such as {}", is_glsl ? "1.30" : "3.0"));
  requirements.is_es = requirements.is_es || is_es;
  if (is_glsl) {
    requirements.glsl = {100 * major + minor, is_es};
    return;
  }
  requirements.version = {major, minor};
  if (is_core) requirements.profile = Requirements::Profile::core;
  if (is_compatibility) requirements.profile = Requirements::Profile::compatibility;
}

void read_limit(std::string_view line, std::string_view rest, Requirements& requirements) {
  const std::string_view name = rest.substr(0, rest.find_first_of(" \t<>=!"));
  rest = trimmed(rest.substr(name.size()));
  if (!take(rest, ">=") || words_of(rest).empty()) throw NotSupported("requirement", line);
  requirements.limits.push_back({printable(name), number_from(words_of(rest).front(), Scalar::whole)});
}

void read_size(const Words& words, Requirements& requirements) {
  constexpr int longest_side = 4096;
  const auto side = [&](std::size_t at) {
    const double pixels = at < words.size() ? number_from(words[at], Scalar::whole) : 0;
    if (pixels < 1 || pixels > longest_side)
      throw Malformed(fmt::format("expected SIZE WIDTH HEIGHT, each from 1 to {}", longest_side));
    return static_cast<int>(pixels);
  };
  requirements.size = {side(1), side(2)};
}

}  // namespace

void read_requirement(std::string_view line, Requirements& requirements) {
  const Words words = words_of(line);
  const std::string_view first = words.front();
  std::string_view rest = line;
  if (first == "INT" && take(rest, "int")) return read_limit(line, rest, requirements);
  if (first.starts_with("GL_MAX_") || first.starts_with("GL_NUM_")) return read_limit(line, rest, requirements);
  if (first.starts_with("GL_")) return requirements.extensions.push_back(printable(first));
  if (first.starts_with("!GL_")) return requirements.absent_extensions.push_back(printable(first.substr(1)));
  if (is_word(first, "size")) return read_size(words, requirements);
  for (const char* feature : {"sso", "separable", "spirv", "depthbuffer", "rlimit"}) {
    if (is_word(first, feature)) throw NotSupported("requirement", line);
  }
  // shader_runner takes any other line for a comment.
  if (line.find_first_of("<>=") == std::string_view::npos) return;
  if (take(rest, "glsl")) return read_version(line, rest, true, requirements);
  if (take(rest, "gl")) read_version(line, rest, false, requirements);
}

}  // namespace glproof::cases
