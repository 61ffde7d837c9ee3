#pragma once

#include <array>
#include <string>

namespace glproof::spec {

struct GlslVersion {
  int number;
  bool is_es = false;

  /// As in the name of a result, such as "300es".
  [[nodiscard]] std::string name() const { return std::to_string(number) + (is_es && number >= 300 ? "es" : ""); }

  /// What follows "#version", such as "300 es".
  [[nodiscard]] std::string directive() const { return std::to_string(number) + (is_es && number >= 300 ? " es" : ""); }

  bool operator==(const GlslVersion&) const = default;
};

/// Desktop, then ES, each from the lowest up.
inline constexpr auto glsl_versions = std::to_array<GlslVersion>({{110},
                                                                  {120},
                                                                  {130},
                                                                  {140},
                                                                  {150},
                                                                  {330},
                                                                  {400},
                                                                  {410},
                                                                  {420},
                                                                  {430},
                                                                  {440},
                                                                  {450},
                                                                  {460},
                                                                  {100, true},
                                                                  {300, true},
                                                                  {310, true},
                                                                  {320, true}});

}  // namespace glproof::spec
