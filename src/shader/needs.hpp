#pragma once

#include <string>
#include <vector>

#include "shader/model/pipeline.hpp"

namespace glproof::shader {

/// What checks have shown of a pipeline.
struct Leeway {
  std::vector<spec::GlslVersion> versions;        ///< Those that compile it; at least one.
  std::vector<std::vector<std::string>> formats;  ///< For each buffer, the narrower ones that keep the picture.
};

/// The checks of a format, such as "linear", that a buffer or an image of that size needs.
std::vector<std::string> operations_for(const Pipeline& pipeline, Source source, Size size);

/// The requirements file that a pipeline of that size implies, for `glproof check`.
std::string requirements_of(const Pipeline& pipeline, const std::string& name, Size whole, const Leeway& leeway);

}  // namespace glproof::shader
