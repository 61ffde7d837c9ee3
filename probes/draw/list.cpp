#include "probes/probes.hpp"

namespace glproof::probes {
namespace cells {

engine::Checks call_checks();
engine::Checks primitive_checks();
engine::Checks attribute_checks();
engine::Checks instance_checks();
engine::Checks vertex_array_checks();
engine::Checks legacy_checks();
engine::Checks support_fault_checks();

}  // namespace cells

const engine::Probe& draw_probe() {
  static const engine::Probe probe{"draw", engine::joined({
                                               cells::call_checks(),
                                               cells::primitive_checks(),
                                               cells::attribute_checks(),
                                               cells::instance_checks(),
                                               cells::vertex_array_checks(),
                                               cells::legacy_checks(),
                                               cells::support_fault_checks(),
                                           })};
  return probe;
}

}  // namespace glproof::probes
