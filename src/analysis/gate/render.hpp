#pragma once

#include <array>
#include <string>
#include <string_view>

#include "analysis/gate/comparison.hpp"

namespace glproof::gate {

enum class Format { text, json, markdown, junit };

constexpr std::array<std::string_view, 4> names_of(Format /*tag*/) { return {"text", "json", "markdown", "junit"}; }

std::string as_text(const Comparison& comparison);
std::string as_json(const Comparison& comparison);
std::string as_markdown(const Comparison& comparison);
std::string as_junit(const Comparison& comparison);

inline std::string render(const Comparison& comparison, Format format) {
  constexpr std::array renderers{as_text, as_json, as_markdown, as_junit};
  return renderers.at(static_cast<std::size_t>(format))(comparison);
}

}  // namespace glproof::gate
