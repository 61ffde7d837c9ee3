#include "probes/probes.hpp"

namespace glproof::probes {

engine::Checks version_checks();
engine::Checks legacy_builtin_checks();
engine::Checks precision_checks();

const engine::Probe& glsl_probe() {
  static const engine::Probe probe{"glsl", engine::joined({
                                               version_checks(),
                                               legacy_builtin_checks(),
                                               precision_checks(),
                                           })};
  return probe;
}

}  // namespace glproof::probes
