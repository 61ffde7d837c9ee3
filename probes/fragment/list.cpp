#include "probes/probes.hpp"

namespace glproof::probes {
namespace cells {

engine::Checks blend_checks();
engine::Checks advanced_blend_checks();
engine::Checks blend_fault_checks();
engine::Checks depth_checks();
engine::Checks shadow_checks();
engine::Checks stencil_checks();
engine::Checks clipping_checks();
engine::Checks writing_checks();
engine::Checks query_checks();

}  // namespace cells

const engine::Probe& fragment_probe() {
  static const engine::Probe probe{"fragment", engine::joined({
                                                   cells::blend_checks(),
                                                   cells::advanced_blend_checks(),
                                                   cells::blend_fault_checks(),
                                                   cells::depth_checks(),
                                                   cells::shadow_checks(),
                                                   cells::stencil_checks(),
                                                   cells::clipping_checks(),
                                                   cells::writing_checks(),
                                                   cells::query_checks(),
                                               })};
  return probe;
}

}  // namespace glproof::probes
