#include "core/spec/corrections.hpp"

namespace glproof::spec {

std::span<const Correction> corrections() {
  static const std::vector<Correction> table{
      {"0.3.0", "fbo/srgb-clear", {Api::gl_core, Api::gl_compat}},
  };
  return table;
}

}  // namespace glproof::spec
