#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/enum_names.hpp"
#include "shader/machine/sites.hpp"

namespace glproof::shader {

enum class FindingKind { unset, domain, division, index, derivative, precision, mediump };

constexpr std::array<std::string_view, 7> names_of(FindingKind /*tag*/) {
  return {"unset", "domain", "division", "index", "derivative", "precision", "mediump"};
}

enum class Severity { hazard, note };

constexpr std::array<std::string_view, 2> names_of(Severity /*tag*/) { return {"hazard", "note"}; }

/// A line that can make the result differ between GPUs.
struct Finding {
  FindingKind kind;
  Severity severity = Severity::hazard;
  Place place;
  std::string message, remedy;
  std::vector<bool> pixels;  ///< Those that it can change visibly.
  bool is_accepted = false;  ///< By a comment. It is then a note.
};

/// With its kind, its place and its words.
Finding finding_at(const Site& site);

/// Whether that line of the text, or a comment alone on the line above, says "glproof: accept KIND".
bool is_accepted_in(std::string_view text, int line, FindingKind kind);

}  // namespace glproof::shader
