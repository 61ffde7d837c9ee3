#pragma once

#include <string>
#include <string_view>

#include "core/spec/glsl_version.hpp"
#include "core/spec/rule.hpp"

// glproof's own cases are written once, in GLSL ES. Each context runs a translation, which is itself a file that
// shader_runner takes.
namespace glproof::cases {

/// The oldest GLSL ES and desktop GLSL that have some feature, among the versions that cases are ported to.
struct Level {
  int es, desktop;

  [[nodiscard]] spec::Rule promise() const;
};

inline constexpr Level es100{100, 120}, es300{300, 330}, es310{310, 430}, es320{320, 430};

/// The one of those four that has this version of GLSL ES.
constexpr Level level_of(int es) { return es == 100 ? es100 : es == 300 ? es300 : es == 310 ? es310 : es320; }

/// The newest version that cases are ported to in this context.
spec::GlslVersion newest_dialect(const spec::Capabilities& context);

/// A case in GLSL ES, for a later version of it or for desktop GLSL. Extensions that it requires must be built into
/// those.
std::string ported(std::string_view text, spec::GlslVersion from, spec::GlslVersion to);

}  // namespace glproof::cases
