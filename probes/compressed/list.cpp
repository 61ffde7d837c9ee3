#include "probes/probes.hpp"

namespace glproof::probes {

engine::Checks compressed_texture_checks();

const engine::Probe& compressed_probe() {
  static const engine::Probe probe{"compressed", engine::joined({
                                                     compressed_texture_checks(),
                                                 })};
  return probe;
}

}  // namespace glproof::probes
