#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/rule.hpp"

namespace glproof::spec {

/// The executable that runs a check, slowest first. The user's shader has no part in the catalog.
enum class Probe { formats, compressed, raster, scenes, glsl, fbo, context, timer, shader };

constexpr std::array<std::string_view, 9> names_of(Probe /*tag*/) {
  return {"formats", "compressed", "raster", "scenes", "glsl", "fbo", "context", "timer", "shader"};
}

/// One check, as far as it can be told without a driver.
struct Feature {
  std::string name;  ///< As in a report.
  Probe probe;
  std::string what;    ///< What the check does.
  std::string remedy;  ///< What an application can do where it fails.
  Rule promised;
  Rule optional;  ///< Where the driver may decline, but must be right if it does not.
};

/// Every check, in the order of a run.
const std::vector<Feature>& catalog();

const Feature* find_feature(std::string_view name);

enum class Claim { claimed, unsupported, unknown };

/// What a context's own description says about a check, without drawing anything.
Claim claim(const Feature& feature, const Capabilities& capabilities);

/// Why a check is not promised to this context, such as "needs GL_OES_texture_float_linear".
std::string why_unsupported(const Feature& feature, const Capabilities& capabilities);

/// Each has the check scene/NAME.
std::vector<std::string> scene_names();

// The parts of the catalog.
std::vector<Feature> format_features();
std::vector<Feature> glsl_features();
std::vector<Feature> fbo_features();
std::vector<Feature> raster_features();
std::vector<Feature> scene_features();

}  // namespace glproof::spec
