#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/spec/capabilities.hpp"

namespace glproof::spec {

/// A condition on a context's API, version and extensions, written as the specifications put it:
///
///     gl(3, 0) | (gl("ARB_texture_rg") & gl("ARB_texture_float")) | es(3, 0)
///
/// The default rule never holds.
class Rule {
 public:
  /// One way to meet a rule.
  struct Way {
    unsigned apis = 0;  ///< A bit for each Api.
    Version version;
    int glsl = 0;
    std::vector<const std::string*> extensions;  ///< All are needed. Each name has one address.
  };

  Rule() = default;
  explicit Rule(const Way& way) : ways_{way} {}

  [[nodiscard]] bool holds(const Capabilities& capabilities) const;

  /// Whether it holds for some value of what `capabilities` leaves unknown.
  [[nodiscard]] bool might_hold(const Capabilities& capabilities) const;

  /// Whether some list of extensions would make it hold at this API and version.
  [[nodiscard]] bool is_within_reach(const Capabilities& capabilities) const;

  /// The ways to meet it in one API, such as "OpenGL 3.0 or GL_ARB_texture_float"; empty if there are none.
  [[nodiscard]] std::string describe(Api api) const;

  /// As `describe`, less what the context has already.
  [[nodiscard]] std::string describe_missing(const Capabilities& capabilities) const;

  friend Rule operator|(Rule left, const Rule& right);
  friend Rule operator&(const Rule& left, const Rule& right);

 private:
  void add(const Way& way);

  std::vector<Way> ways_;
};

// Extensions are named without "GL_".

Rule gl(int major = 0, int minor = 0);  ///< Desktop GL, either profile.
Rule gl(std::string_view extension);
Rule glsl(int version);                 ///< Desktop GLSL.
Rule compat();                          ///< Desktop GL with its legacy features.
Rule es(int major = 0, int minor = 0);  ///< ES 2.0 and later. WebGL 1 counts as ES 2.0, and WebGL 2 as ES 3.0.
Rule es(std::string_view extension);    ///< In WebGL, its counterpart from webgl.cpp, if it has one.
Rule es1();
Rule es1(std::string_view extension);
Rule native();                           ///< Every API but WebGL.
Rule webgl(int version = 0);             ///< That version alone, or both.
Rule webgl(std::string_view extension);  ///< Where it is no ES extension's counterpart.

/// Every extension that some rule has named so far, sorted.
std::vector<std::string> known_extensions();

}  // namespace glproof::spec
