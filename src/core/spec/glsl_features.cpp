#include "core/spec/glsl_features.hpp"

#include <fmt/format.h>

#include "core/spec/catalog.hpp"
#include "core/spec/rules.hpp"

namespace glproof::spec {
namespace {

/// A core profile owes the versions back to 1.40, and a compatibility profile all of them (OpenGL 4.6 section 1.3.1).
Rule owes_glsl(int version) { return rules::shaders & glsl(version) & (version < 140 ? compat() : gl()); }

Feature version_feature(const std::string& name, const std::string& directive, Rule promised, Rule optional = {}) {
  return {
      "glsl/" + name,
      Probe::glsl,
      fmt::format("Compiles and links shaders under \"#version {}\", draws with them and checks the colour.",
                  directive),
      "Ask for a core profile, which often has newer GLSL than the default context, or prepend a #version that passes.",
      std::move(promised),
      std::move(optional)};
}

void add_versions(std::vector<Feature>& features) {
  for (const int version : desktop_glsl_versions) {
    const std::string name = std::to_string(version);
    features.push_back(version_feature(name, name, owes_glsl(version), rules::shaders & glsl(version)));
  }
  features.push_back(version_feature("100", "100", es() | gl(4, 1) | gl("ARB_ES2_compatibility")));
  features.push_back(version_feature("300es", "300 es", es(3, 0) | gl(4, 3) | gl("ARB_ES3_compatibility")));
  features.push_back(version_feature("310es", "310 es", es(3, 1) | gl(4, 5) | gl("ARB_ES3_1_compatibility")));
  features.push_back(version_feature("320es", "320 es", es(3, 2) | gl("ARB_ES3_2_compatibility")));
}

void add_legacy_builtins(std::vector<Feature>& features) {
  for (const LegacyBuiltin& builtin : legacy_builtins) {
    for (const int version : legacy_glsl_versions) {
      const auto add = [&](std::string_view suffix, std::string_view profile, bool is_legacy) {
        const Rule has_version = rules::shaders & glsl(version);
        features.push_back(
            {fmt::format("glsl/{}/{}{}", builtin.slug, version, suffix), Probe::glsl,
             fmt::format(
                 "Draws with {} under \"#version {}{}\". Where it is rejected, the detail is the compiler's log.",
                 builtin.name, version, profile),
             "Declare your own in and out variables and call texture(), or use #version 120.",
             is_legacy ? has_version & compat() : Rule(), has_version});
      };
      add("", "", version < 150);
      if (version >= 150) add("-compatibility", " compatibility", true);
    }
  }
}

}  // namespace

std::vector<Feature> glsl_features() {
  std::vector<Feature> features;
  add_versions(features);
  add_legacy_builtins(features);
  const char* adds_one =
      "Adds 1 to growing powers of two in several fragment shader expressions. The value is the fewest mantissa bits "
      "seen (10 is a 16-bit float, 23 a 32-bit one), and must not be below what glGetShaderPrecisionFormat claims.";
  const char* fetches = "Fetches 100000.5 from an rgba32f texture through a sampler. The value is what arrived.";
  const Rule float_texture = es(3, 0) | es("OES_texture_float");
  features.insert(
      features.end(),
      {
          {"glsl/precision/mediump", Probe::glsl, adds_one, "Declare coordinates, sums and times as highp.", es()},
          {"glsl/precision/highp", Probe::glsl, adds_one,
           "Keep values small, or do the precise work in the vertex shader.", es(3, 0), es()},
          {"glsl/sampler-precision/default", Probe::glsl, fetches, "Declare the sampler as highp; the default is lowp.",
           float_texture},
          {"glsl/sampler-precision/highp", Probe::glsl, fetches, "Split wide values over several channels.", es(3, 0),
           float_texture},
      });
  return features;
}

}  // namespace glproof::spec
