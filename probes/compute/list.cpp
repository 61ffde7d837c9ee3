#include "probes/probes.hpp"

namespace glproof::probes {
namespace cells {

engine::Checks dispatch_checks();
engine::Checks atomic_checks();
engine::Checks barrier_checks();
engine::Checks image_checks();

}  // namespace cells

const engine::Probe& compute_probe() {
  static const engine::Probe probe{"compute", engine::joined({
                                                  cells::dispatch_checks(),
                                                  cells::atomic_checks(),
                                                  cells::barrier_checks(),
                                                  cells::image_checks(),
                                              })};
  return probe;
}

}  // namespace glproof::probes
