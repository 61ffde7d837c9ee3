#include "probes/probes.hpp"

namespace glproof::probes {

engine::Checks entry_point_checks();
engine::Checks depth_stencil_checks();
engine::Checks status_checks();
engine::Checks pass_checks();
engine::Checks srgb_checks();

const engine::Probe& fbo_probe() {
  static const engine::Probe probe{"fbo", engine::joined({
                                              entry_point_checks(),
                                              depth_stencil_checks(),
                                              status_checks(),
                                              pass_checks(),
                                              srgb_checks(),
                                          })};
  return probe;
}

}  // namespace glproof::probes
