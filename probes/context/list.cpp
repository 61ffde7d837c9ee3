#include "probes/probes.hpp"

namespace glproof::probes {

engine::Checks limit_checks();

const engine::Probe& context_probe() {
  static const engine::Probe probe{"context", engine::joined({
                                                  limit_checks(),
                                              })};
  return probe;
}

}  // namespace glproof::probes
