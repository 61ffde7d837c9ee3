#include "probes/probes.hpp"

namespace glproof::probes {

engine::Checks scene_checks();

const engine::Probe& scenes_probe() {
  static const engine::Probe probe{"scenes", engine::joined({
                                                 scene_checks(),
                                             })};
  return probe;
}

}  // namespace glproof::probes
