#include "probes/probes.hpp"

namespace glproof::probes {

engine::Checks timer_query_checks();

const engine::Probe& timer_probe() {
  static const engine::Probe probe{"timer", engine::joined({
                                                timer_query_checks(),
                                            })};
  return probe;
}

}  // namespace glproof::probes
